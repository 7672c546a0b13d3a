// One frame of sprites, as every contender must draw it.
#pragma once

#include <functional>
#include <string>
#include <upright/draw.hpp>
#include <upright/math.hpp>
#include <vector>

#include "report.hpp"

namespace upright::bench {

inline constexpr Size screen{800, 600};
inline constexpr Color background = colors::night;

enum class Alpha : std::uint8_t { opaque, hard, soft };

inline Color any_color(Random& random) { return rgb(random.bits() | 0x404040); }

/// A shaded ball that touches the sides of its box, or a whole box if it is opaque.
Image picture(Size size, Alpha alpha, Random& random);

enum class Effect : std::uint8_t { soft, hard, add, tint, turn };

struct Placed {
    int image = 0;
    Cell corner;
    Color tint;
    Angle rotation;
};

struct Scene {
    Effect effect = Effect::soft;
    std::vector<Image> images;
    std::vector<Placed> sprites;
};

struct Peer {
    std::string name;
    std::function<void()> draw;
    std::function<Image()> picture;
    /// The pixels that it draws on, if another may borrow them.
    void* memory = nullptr;
};

/// SDL2 and pixman, in each setting that can draw the scene. The scene must outlive them.
std::vector<Peer> peers_for(const Scene& scene);

/// Text, shapes, particles and scaling, which have no peer.
void time_the_rest(Report& report);

}  // namespace upright::bench

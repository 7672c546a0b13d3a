// All that the enemy has in the air. A bullet's BulletML label says what it is: "orb-red", "rice-blue-bounce", "laser".
#pragma once

#include <upright/collide.hpp>
#include <upright/data.hpp>
#include <upright/draw.hpp>
#include <upright/kit.hpp>
#include <upright/math.hpp>
#include <upright/pattern.hpp>
#include <upright/play/game.hpp>
#include <upright/sound.hpp>

namespace upright::barrage {

inline constexpr Rect field{160, 0, 320, 360};

/// A ghost is unseen and harmless, and only carries a script. A laser becomes a Beam as it is fired.
enum class Form : std::uint8_t { pellet, orb, rice, dart, star, globe, ghost, laser };
inline constexpr std::array<std::string_view, 8> form_names{"pellet", "orb",   "rice",  "dart",
                                                            "star",   "globe", "ghost", "laser"};
inline constexpr std::array<std::string_view, 6> hue_names{"red", "gold", "green", "cyan", "blue", "pink"};

struct Looks {
    Form form = Form::pellet;
    int hue = 0;
    /// Once, off the sides or the top.
    bool bounces = false;

    /// Words that it does not know are passed over, so that a label can also be a name.
    [[nodiscard]] static int code_of(std::string_view label);
    [[nodiscard]] static Looks of(const Bullet& bullet) {
        return {static_cast<Form>(bullet.look & 7), (bullet.look >> 3 & 7) % static_cast<int>(hue_names.size()),
                bullet.look >> 6 != 0};
    }
    /// Well inside its picture.
    [[nodiscard]] float radius() const {
        return std::array{1.5f, 3.f, 2.f, 2.f, 2.5f, 7.f, 0.f, 0.f}[static_cast<int>(form)];
    }
};

struct Beam {
    static constexpr int warning = 55;
    static constexpr int life = warning + 34;

    Capsule body;
    int hue = 0;
    int age = 0;

    [[nodiscard]] bool burns() const { return age >= warning; }
};

struct Hail {
    /// Nothing is fired from nearer to a ship than this.
    static constexpr float point_blank = 44;
    /// In a bullet's marks, after one bit for each player who has grazed it.
    static constexpr std::uint16_t bounced = 1 << max_players;

    Bullets bullets{{.area = field.grown(36), .max_bullets = 6000, .max_steps = 200'000}};
    std::vector<Beam> beams;

    void step(std::span<const Vec2> ships, Random& random);
};

}  // namespace upright::barrage

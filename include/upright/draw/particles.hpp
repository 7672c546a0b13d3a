// Sparks, smoke and shockwaves. Only the bursts are stored: each particle's place is worked out from its age when it is
// drawn. So the whole system is small to copy, and it has its own random numbers, which never steer a game's rules.
#pragma once

#include <upright/draw/color.hpp>
#include <upright/math/angle.hpp>
#include <vector>

namespace upright {

class Canvas;

enum class Look : std::uint8_t {
    square,  ///< Debris that shrinks.
    spark,   ///< A streak along its path.
    disc,    ///< A ball that shrinks.
    smoke,   ///< A ball that swells.
    ring,    ///< One shockwave, `size` thick, whose edge moves at `speed`. `count` is not used.
};

struct Burst {
    /// At most 1,000.
    int count = 12;
    Color color = colors::white;
    /// The colour at the end of life. Left clear, `color` fades out.
    Color fade_to = colors::clear;
    /// Of the fastest particle, in pixels a tick.
    float speed = 2;
    /// Across, in pixels.
    float size = 2;
    /// Added to the downward speed in each tick.
    float gravity = 0;
    /// The part of its launch speed that a particle loses in each tick.
    float drag = 0.06f;
    /// Of the longest-lived particle, in ticks.
    int life = 30;
    Angle direction{};
    /// The whole width of the fan around `direction`.
    Angle spread{360};
    Blend blend = Blend::alpha;
    Look look = Look::square;
};

class Particles {
public:
    /// Past this, a new burst replaces the oldest.
    static constexpr int max_bursts = 512;

    void add(Vec2 at, const Burst& burst);
    /// Once a tick.
    void step();
    void draw(Canvas& canvas) const;

    void clear() { bursts_.clear(); }
    [[nodiscard]] bool empty() const { return bursts_.empty(); }

private:
    struct Live {
        Burst burst;
        Vec2 origin;
        std::uint32_t seed = 0;
        int age = 0;
    };

    std::vector<Live> bursts_;
    std::uint32_t added_ = 0;
};

}  // namespace upright

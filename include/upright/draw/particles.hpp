// Sparks, smoke and shockwaves. Only the bursts are stored: each particle's place is worked out from its age when it is
// drawn. So the whole system is small to copy, and it has its own random numbers, which never steer a game's rules.
#pragma once

#include <upright/draw/asset_name.hpp>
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

/// Describes a group of particles that fly out from one point.
struct Burst {
    /// The number of particles, which is at most 1,000.
    int count = 12;
    Color color = colors::white;
    /// The colour at the end of a particle's life. If this is left clear, `color` fades out.
    Color fade_to = colors::clear;
    /// The speed of the fastest particle, in pixels a tick.
    float speed = 2;
    /// The width of a particle, in pixels.
    float size = 2;
    /// This is added to the downward speed in each tick.
    float gravity = 0;
    /// The part of its launch speed that a particle loses in each tick.
    float drag = 0.06f;
    /// How many ticks the longest-lived particle lasts.
    int life = 30;
    Angle direction{};
    /// The whole width of the fan around `direction`.
    Angle spread{360};
    Blend blend = Blend::alpha;
    Look look = Look::square;
    /// Draws each particle from this sheet of the game's art, in place of `look` and `size`. Its frames play once over
    /// the particle's life. `color` and `fade_to` tint it, and white leaves it as it was painted.
    AssetName sheet{};
    /// Gives each sprite one frame at random, for all its life.
    bool random_frame = false;
    /// Each sprite starts at any angle, and turns either way by up to this much in a tick.
    Angle spin{};
    /// Turns each sprite so that its right side leads.
    bool face_motion = false;
    /// A sprite's scale at the start of its life.
    float scale = 1;
    /// The part of its scale that a sprite loses over its life. At 1 it shrinks to nothing, and below 0 it swells.
    float shrink = 0;
    /// Without this, `color` does not fade out.
    bool fade = true;
};

class Particles {
public:
    /// Once there are this many, a new burst replaces the oldest.
    static constexpr int max_bursts = 512;

    void add(Vec2 at, const Burst& burst);
    /// Call this once a tick.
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

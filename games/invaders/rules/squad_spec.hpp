// A squad as the content files describe it: aliens that move together, in a wave or round a boss.
#pragma once

#include <upright/data/json.hpp>
#include <vector>

#include "invaders/rules/field.hpp"
#include "invaders/rules/kinds.hpp"

namespace upright::invaders {

/// A march goes step by step, one alien at a time. The other motions glide.
enum class Motion : std::uint8_t { march, sway, ring, eight };

struct Place {
    AlienKind kind{};
    /// In a grid, from the middle of its top row.
    Vec2 offset;
    /// On a ring or an eight, in degrees.
    float along = 0;
};

struct SquadSpec {
    Motion motion{};
    /// From the bottom left, which is the order in which they march.
    std::vector<Place> places;
    /// From the top of the field's middle, or from the boss.
    Vec2 at;

    // These are for a march.
    int heading = 1;
    float lane_left = -alien_range;
    float lane_right = alien_range;

    // These are for the other motions.
    Vec2 radius;
    float swing = 0;
    /// Degrees a tick.
    float turn = 0;
    float sink = 0;
};

/// `room` is how far from its origin the squad may stray.
[[nodiscard]] SquadSpec read_squad(const Json& json, float room);

}  // namespace upright::invaders

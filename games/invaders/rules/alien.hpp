// One alien, and how it flies when it is out of formation.
#pragma once

#include "invaders/rules/content.hpp"

namespace upright::invaders {

enum class Flight : std::uint8_t { formed, diving, returning, drifting };

struct Alien {
    /// The squad of one that has hatched or been summoned, and so has no place in the formation.
    static constexpr int no_squad = -1;

    AlienKind kind{};
    Vec2 position;
    /// This is used only out of formation.
    Vec2 velocity;
    Flight flight = Flight::formed;

    int squad = no_squad;
    /// Its index among the squad's places, and where that place is now.
    int place = 0;
    Vec2 home;

    /// Below 0, it has yet to arrive.
    int age = 0;
    /// The steps that it has taken. One that glides or flies counts a step at even intervals.
    int steps = 0;
    bool dead = false;
    /// Counts down to a dive or a volley.
    int windup = 0;
    /// Counts down while a warden's shield is broken.
    int unshielded = 0;
    /// Counts down after a hit. Until then lances and blasts pass it by, so that one lance hits it only once.
    int immunity = 0;

    [[nodiscard]] Rect box() const { return Rect::around(position, kind == AlienKind::mite ? mite_size : alien_size); }
    /// The middle of its lower edge.
    [[nodiscard]] Vec2 belly() const { return {position.x, box().bottom()}; }
    [[nodiscard]] bool in_squad() const { return squad != no_squad; }
    [[nodiscard]] bool shielded() const { return kind == AlienKind::warden && unshielded == 0; }
    /// Whether it can be hit, so many ticks from now.
    [[nodiscard]] bool solid(const Tuning& tuning, int ahead = 0) const;
};

/// Moves an alien for one tick, in the way that its `flight` says. A diver steers towards `target_x`.
void fly(Alien& alien, const Content& content, float target_x);

}  // namespace upright::invaders

// Finds a tank's way to a goal, and follows it.
#pragma once

#include "tanks/rules/battle.hpp"

namespace upright::tanks {

/// Where a tank wants to be.
struct Goal {
    Rect target;
    /// It will shoot at the target from this far. At 0 it wants to drive onto it.
    float range = 0;
    /// It would go this many steps round rather than shoot its way through one step of brick.
    int brick_cost = 3;
};

/// The next move towards the goal, firing at brick in the way. Routes go round other tanks, and back out of jams.
[[nodiscard]] Order travel(const Battle& battle, const Tank& tank, Route& route, const Goal& goal, Random& random);

}  // namespace upright::tanks

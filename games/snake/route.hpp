// How a computer steers a snake. Rivals use it inside the rules, so a change here is a change of rules.
#pragma once

#include "world.hpp"

namespace upright::snake {

/// The way for a snake's next step: towards food if that leaves it a way out, and else wherever it lasts longest.
/// While `wandering` it ignores the food.
[[nodiscard]] Direction choose_way(const World& world, int snake, const Skill& skill, bool wandering, Random& random);

}  // namespace upright::snake

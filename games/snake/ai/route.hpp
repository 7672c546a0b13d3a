// How a computer steers a snake. Replays do not store the moves of rivals, so a change here is a change of the rules.
#pragma once

#include "snake/rules/world.hpp"

namespace upright::snake {

/// The way for a snake's next step: towards food if that leaves it a way out, and else wherever it lasts longest.
/// While `wandering` it ignores the food.
[[nodiscard]] Direction choose_way(const World& world, int snake, const Skill& skill, bool wandering, Random& random);

/// Does the same for a rival, which wanders as often as its skill says. The rules take this as their `SteerRival`.
[[nodiscard]] Direction steer_rival(const World& world, int snake, const Skill& skill, Random& random);

}  // namespace upright::snake

// How a tank moves: a whole pixel at a time, and never to a place where it does not fit.
#pragma once

#include "tanks/rules/events.hpp"
#include "tanks/rules/terrain.hpp"

namespace upright::tanks {

/// Whether the tank would be on the field at that position, and clear of the terrain, the base and the other tanks.
[[nodiscard]] bool fits(const Tank& tank, Cell position, const Terrain& terrain, Rect base,
                        std::span<const Tank> tanks);

/// Turns a tank. A quarter turn also lines it up with the cells, so that it enters a gap easily.
void turn(Tank& tank, Direction way, const Terrain& terrain, Rect base, std::span<const Tank> tanks);

/// Moves a tank forwards by one pixel, or else pushes against what is there. Gives whether it moved.
bool advance(Tank& tank, Terrain& terrain, Rect base, std::span<const Tank> tanks, Events& events);

}  // namespace upright::tanks

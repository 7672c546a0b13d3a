// The four directions on a grid.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <upright/math/angle.hpp>

namespace upright {

enum class Direction : std::uint8_t { left, up, right, down };

inline constexpr std::array directions{Direction::left, Direction::up, Direction::right, Direction::down};

/// The step of one cell in that direction.
[[nodiscard]] constexpr Cell offset(Direction way) {
    return std::array<Cell, 4>{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}}[static_cast<int>(way)];
}
/// The direction after that many clockwise quarter turns.
[[nodiscard]] constexpr Direction turned(Direction way, int quarters) {
    return directions[wrap(static_cast<int>(way) + quarters, 4)];
}
[[nodiscard]] constexpr Direction opposite(Direction way) { return turned(way, 2); }
[[nodiscard]] constexpr bool horizontal(Direction way) { return offset(way).y == 0; }
[[nodiscard]] constexpr bool at_right_angles(Direction a, Direction b) { return horizontal(a) != horizontal(b); }
[[nodiscard]] constexpr Angle angle_of(Direction way) { return degrees(90 * wrap(static_cast<int>(way) - 2, 4)); }
[[nodiscard]] constexpr std::string_view name_of(Direction way) {
    return std::array{"left", "up", "right", "down"}[static_cast<int>(way)];
}

}  // namespace upright

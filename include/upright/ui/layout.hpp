// Divides rectangles, to lay out a screen.
#pragma once

#include <upright/math/rect.hpp>

namespace upright::ui {

/// Whether the point is in the area.
[[nodiscard]] constexpr bool inside(Vec2 point, Rect area) {
    return point.x >= area.x && point.x < area.right() && point.y >= area.y && point.y < area.bottom();
}
/// The area with that much taken off its left and right.
[[nodiscard]] constexpr Rect inset(Rect area, float left, float right) {
    return {area.x + left, area.y, area.w - left - right, area.h};
}
/// The left part of the area, of that width.
[[nodiscard]] constexpr Rect left_part(Rect area, float width) { return {area.x, area.y, width, area.h}; }
/// The right part of the area, of that width.
[[nodiscard]] constexpr Rect right_part(Rect area, float width) { return inset(area, area.w - width, 0); }
/// One of `count` equal columns, on whole units.
[[nodiscard]] Rect column_of(Rect area, int index, int count, float gap);
/// A rectangle of that size in the middle of the area, on whole units.
[[nodiscard]] Rect centered_in(Rect area, Vec2 size);

}  // namespace upright::ui

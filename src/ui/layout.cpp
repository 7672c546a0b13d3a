#include <cmath>
#include <upright/math/grid.hpp>
#include <upright/ui/layout.hpp>

namespace upright::ui {

Rect column_of(Rect area, int index, int count, float gap) {
    const float pitch = (area.w + gap) / count;
    const float left = std::floor(pitch * index);
    return {area.x + left, area.y, std::floor(pitch * (index + 1)) - gap - left, area.h};
}

Rect centered_in(Rect area, Vec2 size) { return {cell_of(area.center() - size / 2), size}; }

}  // namespace upright::ui

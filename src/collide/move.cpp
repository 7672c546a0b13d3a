#include <upright/collide/move.hpp>

namespace upright {

Vec2 keep_inside(Vec2 point, Rect area) {
    const Vec2 last{std::nextafter(area.right(), area.x), std::nextafter(area.bottom(), area.y)};
    return {std::max(std::min(point.x, last.x), area.x), std::max(std::min(point.y, last.y), area.y)};
}

}  // namespace upright

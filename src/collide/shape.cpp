#include <upright/collide/shape.hpp>

namespace upright {

bool is_empty(ShapeView shape) {
    return shape.visit([](const auto& kind) { return is_empty(kind); });
}

Rect bounds(ShapeView shape) {
    return shape.visit([](const auto& kind) { return bounds(kind); });
}

Shape translated(ShapeView shape, Vec2 offset) {
    return shape.visit([offset](const auto& kind) { return Shape(kind + offset); });
}

}  // namespace upright

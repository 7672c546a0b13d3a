#include "collide/solids.hpp"

#include "collide/fast/kinds.hpp"

namespace upright::detail {

Vec2 anchor_of(ShapeView shape) {
    return shape.visit([]<class Kind>(const Kind& kind) -> Vec2 {
        if constexpr (corners_of<Kind> != 0) {
            return place_of(kind);
        } else {
            return kind.position;
        }
    });
}

double snapped(double coordinate, double error) {
    constexpr double steps = 16;
    const double round = std::floor(coordinate * steps + 0.5) / steps;
    return std::abs(round - coordinate) <= error ? round : coordinate;
}

void Solids::for_each_near(const Extent& box, FunctionRef<void(Solid)> visit) const {
    const Extent wide = box.grown(rounding_error(box.magnitude()));
    for (int number = 0; number < std::ssize(lists); ++number) {
        const SolidList& list = lists[number];
        const ShapeList& shapes = list.shapes();
        // Long lists are mostly of rectangles, whose bounds need no call.
        const bool rects = shapes.holds<Rect>();
        const bool moves = list.moves();
        for (int index = 0; index < shapes.size(); ++index) {
            const Extent area = moves ? swept(wide, list.motion(index)) : wide;
            if (rects) {
                const Rect& rect = shapes.get<Rect>(index);
                if (!touch(area, {rect.corner(), {rect.right(), rect.bottom()}})) continue;
            } else if (!touch(area, extent_of(shapes[index]))) {
                continue;
            }
            if (ListLayout::address(shapes, index) != self && !is_empty(shapes[index])) visit({number, index});
        }
    }
}

}  // namespace upright::detail

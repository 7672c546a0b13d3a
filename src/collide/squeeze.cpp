// Tells a body that is squeezed from one that is buried. A squeezed one lies across a gap between solids, in which a
// thin slice of it would be free.
#include <upright/collide/overlap.hpp>

#include "collide/solids.hpp"

namespace upright::detail {
namespace {

constexpr int slices = 16;

/// Where a shape begins and ends along an axis.
Interval shadow_of(ShapeView shape, Point axis) {
    Interval shadow{endless, -endless};
    any_piece(shape, {extent_of(shape)}, [&](const Convex& piece) {
        for (int i = 0; i < piece.count; ++i) {
            shadow.first = std::min(shadow.first, dot(piece[i], axis) - piece.radius);
            shadow.last = std::max(shadow.last, dot(piece[i], axis) + piece.radius);
        }
        return false;
    });
    return shadow;
}

/// How far a free slice can move from one side of its gap to the other, if that is less than `most`.
std::optional<double> room_for(const Box& slice, double most, const Solids& solids) {
    const Vec2 motion = slice.axis() * static_cast<float>(most);
    bool free = true;
    float ahead = 1;
    float behind = 1;
    solids.for_each_near(extent_of(slice).grown(most), [&](Solid solid) {
        if (!free || solids.is_one_way(solid)) return;
        const ShapeView shape = solids.shape(solid);
        free = !overlaps(slice, shape);
        if (!free) return;
        ahead = std::min(ahead, sweep(slice, motion, shape).time);
        behind = std::min(behind, sweep(slice, -motion, shape).time);
    });
    return free && ahead + behind < 1 ? std::optional(most * (ahead + behind)) : std::nullopt;
}

bool is_squeezed_along(Point axis, ShapeView body, const Solids& solids, double way_out) {
    const Point aside{-axis.y, axis.x};
    const Interval along = shadow_of(body, axis);
    const Interval across = shadow_of(body, aside);
    const double length = along.last - along.first;
    const double width = across.last - across.first;
    const double slip = slip_share * std::min(length, width);
    if (!(slip > 0 && way_out > slip)) return false;
    const double thickness = length / (slices * slices);
    const Angle angle = angle_of(axis.rounded());
    // The narrower slice stays clear of a wall that the body is also a little way into.
    for (const double share : {0.98, 0.5}) {
        for (int i = 0; i < slices; ++i) {
            const Point middle =
                axis * (along.first + length * (i + 0.5) / slices) + aside * ((across.first + across.last) / 2);
            const auto room =
                room_for({middle.rounded(), {thickness, width * share}, angle}, length - thickness, solids);
            if (room && way_out > length - thickness - *room + slip) return true;
        }
    }
    return false;
}

}  // namespace

std::optional<Point> squeeze_of(ShapeView body, const Solids& solids, double way_out) {
    const Rect box = bounds(body);
    if (way_out <= slip_share * std::min(box.w, box.h) / 2) return std::nullopt;
    // A slanting press squeezes along its own normal.
    std::array<Point, 6> axes{Point{0, 1}, Point{1, 0}};
    std::size_t count = 2;
    solids.for_each_near(extent_of(body), [&](Solid solid) {
        if (count == axes.size() || solids.is_one_way(solid)) return;
        const Vec2 normal = contact(solids.shape(solid), body).normal;
        if (normal.x == 0 || normal.y == 0) return;
        axes[count] = normal;
        ++count;
    });
    for (const Point axis : std::span(axes).first(count)) {
        if (is_squeezed_along(axis, body, solids, way_out)) return axis;
    }
    return std::nullopt;
}

}  // namespace upright::detail

// The solids that a body moves among, as `move_and_slide` and the character mover go through them.
#pragma once

#include <upright/collide/solid_list.hpp>

#include "collide/layouts.hpp"
#include "collide/pieces.hpp"

namespace upright::detail {

/// The stored point that moving a shape adds to.
[[nodiscard]] Vec2 anchor_of(ShapeView shape);

/// Drops a rounding error from a place that should be a round number, so that a body fits a gap of its own size.
[[nodiscard]] double snapped(double coordinate, double error);

/// The box that holds another all along a motion.
[[nodiscard]] inline Extent swept(Extent box, Point motion) {
    const Extent end = box + motion;
    box.include(end.least);
    box.include(end.most);
    return box;
}

[[nodiscard]] inline bool touch(const Extent& a, const Extent& b) {
    return a.least.x <= b.most.x && b.least.x <= a.most.x && a.least.y <= b.most.y && b.least.y <= a.most.y;
}

[[nodiscard]] inline bool holds(const Extent& outer, const Extent& inner) {
    return outer.least.x <= inner.least.x && outer.least.y <= inner.least.y && inner.most.x <= outer.most.x &&
           inner.most.y <= outer.most.y;
}

struct Solid {
    int list = 0;
    int index = 0;

    friend bool operator==(Solid, Solid) = default;
};

struct Solids {
    std::span<const SolidList> lists;
    /// The body's own address, which is left out.
    const void* self = nullptr;

    [[nodiscard]] ShapeView shape(Solid solid) const { return lists[solid.list].shapes()[solid.index]; }
    [[nodiscard]] bool is_one_way(Solid solid) const { return lists[solid.list].is_one_way(); }
    [[nodiscard]] Vec2 motion(Solid solid) const { return lists[solid.list].motion(solid.index); }

    /// Calls `visit`, in order, with at least the solids that are not empty and touch the box at any time in the tick.
    void for_each_near(const Extent& box, FunctionRef<void(Solid)> visit) const;
};

/// If the body is caught in a gap that is too narrow for it, this gives the direction across the gap. `way_out` is the
/// length of the shortest move that would free it.
[[nodiscard]] std::optional<Point> squeeze_of(ShapeView body, const Solids& solids, double way_out);

/// A squeezed body may be moved by this part of its size, to slip past the edge of what presses on it.
inline constexpr double slip_share = 0.25;

}  // namespace upright::detail

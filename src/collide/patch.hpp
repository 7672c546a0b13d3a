// Where two convex pieces meet. Each function takes their shortest push, which says how they face each other.
#pragma once

#include "collide/convex.hpp"

namespace upright::detail {

/// An area, a line or a point.
struct Patch {
    // A line's ends. For the other two, both are the centre.
    Point from;
    Point to;
    double area = 0;

    [[nodiscard]] Point center() const { return (from + to) * 0.5; }
    [[nodiscard]] double length() const { return length_of(to - from); }
    [[nodiscard]] Point nearest_to(Point point) const;
};

/// For pieces that are apart, or overlap only by rounding: the line, halfway between them, along which their gap is
/// within `tolerance` of the least.
[[nodiscard]] Patch facing_patch(const Convex& a, const Convex& b, Push push, double tolerance);

/// For pieces that overlap: what they share. A round outline is followed to within a fiftieth of its radius.
[[nodiscard]] std::optional<Patch> shared_patch(const Convex& a, const Convex& b, Push push);

}  // namespace upright::detail

// Finds the triangles of a concave polygon that a probe reaches, through the polygon's tree.
#pragma once

#include "collide/outline.hpp"
#include "collide/pieces.hpp"

namespace upright::detail {

class TriangleSearch {
public:
    using Visitor = FunctionRef<bool(const Convex&)>;

    TriangleSearch(const Polygon& polygon, const Probe& probe);

    /// Calls `visit` until it returns true. Those that a moving probe meets early tend to come first. If `may_matter`
    /// is given, it is asked about a box round each large branch, and may refuse the branch.
    [[nodiscard]] bool any(Visitor visit, const Visitor* may_matter = nullptr) const;

private:
    [[nodiscard]] bool reaches(const Outline::Node& node) const;
    [[nodiscard]] Convex box_of(const Outline::Node& node) const;
    [[nodiscard]] Convex triangle_of(const Outline::Node& node) const;

    const Outline& outline_;
    Point position_;
    Point axis_;
    /// The probe as the polygon sees it before being turned and moved.
    Probe local_;
};

}  // namespace upright::detail

// Finds the triangles of a polygon that a probe reaches, through the polygon's tree.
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
    [[nodiscard]] bool reaches(int branch) const;
    [[nodiscard]] Convex box_of(int branch) const;
    [[nodiscard]] Convex triangle_of(const Outline::Node& node) const;

    const Outline& outline_;
    const std::vector<Outline::Node>& tree_;
    Point position_;
    Point axis_;
    /// The probe as the polygon sees it before being turned and moved.
    Probe local_;
    /// A box round the probe that lies along its piece, seen the same way. It is only set if the outline has such
    /// boxes.
    Outline::TurnedBox turned_;
};

}  // namespace upright::detail

// A caller's shapes, as the broad phase takes them.
#pragma once

#include "collide/convex.hpp"
#include "collide/hash_grid.hpp"

namespace upright::detail {

/// Large enough that two shapes which overlap have bounds which do.
[[nodiscard]] Bounds bounds_of(ShapeView shape);
[[nodiscard]] Bounds bounds_of(const Extent& tight);

class BodyList {
public:
    void assign(ShapeList shapes);
    [[nodiscard]] Bodies bodies() const { return {bounds_.data(), ids_.data(), bounds_.size()}; }

private:
    Buffer<Bounds> bounds_;
    /// 0, 1, 2...
    Buffer<int> ids_;
};

/// Throws Error unless there are none or one for each body, each on a layer that exists.
void check_filters(std::span<const Filter> filters, int bodies);

}  // namespace upright::detail

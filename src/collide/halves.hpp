// Any shape as a tree of parts, each in a box that may be turned. A polygon's leaves are its edges, a mask's or tile
// grid's are its solid cells, and any other shape is one leaf. Parts are worked out as they are asked for.
#pragma once

#include "collide/lattice.hpp"
#include "collide/outline.hpp"

namespace upright::detail {

struct Part {
    // Everything in it lies within `radius` of this box.
    Point center;
    Point half;
    Point axis{1, 0};
    double radius = 0;

    bool is_leaf = true;
    /// Columns of cells, or edges of a convex polygon. For a concave one, `first` is a node of its surface.
    Run across;
    Run down;
};

class Halves {
public:
    /// The shape must not be empty.
    explicit Halves(ShapeView shape);

    [[nodiscard]] const Extent& extent() const { return extent_; }
    /// The longer side of a cell, or 0 for a shape that has none.
    [[nodiscard]] double cell_size() const;

    /// A part that has at least what lies in the window. There may be none.
    [[nodiscard]] std::optional<Part> whole(const Extent& window) const;
    [[nodiscard]] std::array<Part, 2> split(const Part& part) const;
    void for_each_piece(const Part& leaf, FunctionRef<void(const Convex&)> visit) const;

private:
    [[nodiscard]] std::optional<Part> solid_cells(Run across, Run down) const;
    [[nodiscard]] Part surface_node(int index) const;
    [[nodiscard]] Part edges(Run run) const;
    [[nodiscard]] Part polygon_part(const Extent& box, Run across) const;
    [[nodiscard]] Convex edge_of(const Part& leaf) const;

    ShapeView shape_;
    Extent extent_;
    std::span<const Vec2> corners_;
    std::span<const Outline::Node> surface_;
    const Mask* cells_ = nullptr;
    std::optional<Lattice> lattice_;
};

}  // namespace upright::detail

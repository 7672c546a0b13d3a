// A tree of boxes for region and ray queries, built afresh each time. The boxes are put in order along a curve, every
// 16 in a row share a node, and so on upwards. A node is tested in one go, with one box in each vector lane.
//
// Searches only rule bodies out, or in where no rounding can matter. The caller tests the shapes of the rest.
#pragma once

#include "collide/curve_order.hpp"

namespace upright::detail {

struct alignas(64) TreeNode {
    static constexpr int width = 16;

    /// Left, top, right and bottom. A lane that is not in use has a box that is inside out, which nothing meets.
    std::array<std::array<float, width>, 4> sides;
    /// Nodes, or in the lowest level bodies.
    std::array<int, width> children;
};

struct BoxTree {
    std::vector<TreeNode> nodes;
    /// For each lane of each node, the mask of the layers that are in it. It is empty if there are no filters.
    Buffer<std::uint32_t> layers;
    /// A search starts at these few nodes. Testing them all is quicker than going through one more level.
    Buffer<int> tops;
    int depth = 0;
    int body_count = 0;

    void assign(Bodies bodies, std::span<const Filter> filters);

private:
    CurveOrder order_;
    std::array<BodyBuffer, 2> parents_;
};

/// Everything nearer than `radius` to a turned rectangle, which may have no size. Circles, capsules, segments and boxes
/// are all of this form.
struct RoundedBox {
    Vec2 center;
    Vec2 axis{1, 0};
    Vec2 half_size;
    float radius = 0;
};

/// The place that a region query looks in.
struct SearchArea {
    enum class Form { unknown, rect, rounded };

    /// No body outside these overlaps the region. For a rect, they are the region itself.
    Bounds bounds;
    Form form = Form::unknown;
    RoundedBox rounded;
    /// More than rounding can move the rounded box, or a body near it.
    float margin = 0;
};

/// The bodies that a region query has found. Each list has room for all bodies.
struct Finds {
    int* inside = nullptr;
    int* doubtful = nullptr;
    int inside_count = 0;
    int doubtful_count = 0;
};

/// A box that moves. It must be grown by enough to cover the rounding of its own coordinates and of its motion.
struct MovingBox {
    /// Where it starts, in the order of a node's sides.
    std::array<float, 4> sides;
    Vec2 motion;
};

/// Tests some bodies, and gives the time after which no hit is of interest.
using BodyTest = FunctionRef<float(std::span<const int>)>;

/// A search's working memory.
struct SearchLists {
    Buffer<int> ids;
    Buffer<float> times;
    Buffer<int> batch;

    void make_room(const BoxTree& tree);
};

}  // namespace upright::detail

#include "collide/edge_lanes.hpp"

#include "collide/convex.hpp"

namespace upright::detail {

std::vector<EdgeLanes> edge_lanes_of(std::span<const Vec2> corners) {
    constexpr int width = EdgeLanes::width;
    const auto count = static_cast<int>(corners.size());
    if (count > EdgeLanes::most_corners) return {};

    EdgeLanes whole{.remoteness = span_of(corners[0]), .round = true};
    for (const Vec2 corner : corners) {
        whole.size = std::max(whole.size, span_of(corner - corners[0]));
        whole.round = whole.round && is_round(corner);
    }
    constexpr float too_large = 1e18f;
    if (!(whole.size < too_large)) return {};

    std::vector<EdgeLanes> blocks((count + width - 1) / width, whole);
    for (int i = 0; i < std::ssize(blocks) * width; ++i) {
        const int edge = std::min(i, count - 1);
        const Point start = Point(corners[edge]) - corners[0];
        const Point end = Point(corners[(edge + 1) % count]) - corners[0];
        const Point normal = unit({end.y - start.y, start.x - end.x});
        EdgeLanes& block = blocks[i / width];
        const int lane = i % width;
        block.normal_x[lane] = static_cast<float>(normal.x);
        block.normal_y[lane] = static_cast<float>(normal.y);
        block.offset[lane] = static_cast<float>(dot(normal, start));
        block.from[lane] = static_cast<float>(cross(normal, start));
        block.to[lane] = static_cast<float>(cross(normal, end));
        block.x[lane] = static_cast<float>(start.x);
        block.y[lane] = static_cast<float>(start.y);
    }
    return blocks;
}

}  // namespace upright::detail

#include "collide/polygon_lanes.hpp"

#include "collide/convex.hpp"

namespace upright::detail {
namespace {

constexpr float too_large = 1e18f;

bool is_round(float value) { return value + drops_fine_digits - drops_fine_digits == value; }

Point normal_of(std::span<const Vec2> corners, int edge) {
    const auto count = static_cast<int>(corners.size());
    const Point along = Point(corners[wrap(edge + 1, count)]) - corners[wrap(edge, count)];
    return unit({along.y, 0 - along.x});
}

/// In floats, the normals of two edges that are all but in line could be taken in the wrong order.
bool bends_clearly(std::span<const Vec2> corners) {
    constexpr double least_bend = 0x1p-18;
    for (int edge = 0; edge < std::ssize(corners); ++edge) {
        if (cross(normal_of(corners, edge), normal_of(corners, edge + 1)) < least_bend) return false;
    }
    return true;
}

EdgeLanes block_of(std::span<const Vec2> corners, int first, Vec2 centre) {
    const auto count = static_cast<int>(corners.size());
    EdgeLanes block;
    for (int lane = 0; lane < EdgeLanes::width; ++lane) {
        const int edge = first + lane;
        const Point start = Point(corners[edge % count]) - centre;
        const Vec2 normal = normal_of(corners, edge).rounded();
        const Vec2 before = normal_of(corners, edge - 1).rounded();
        block.normal_x[lane] = normal.x;
        block.normal_y[lane] = normal.y;
        block.before_x[lane] = before.x;
        block.before_y[lane] = before.y;
        block.x[lane] = static_cast<float>(start.x);
        block.y[lane] = static_cast<float>(start.y);
        block.offset[lane] = edge < count ? static_cast<float>(dot(normal_of(corners, edge), start)) : too_large;
    }
    return block;
}

}  // namespace

PolygonLanes lanes_of(std::span<const Vec2> corners) {
    if (corners.size() > EdgeLanes::most_corners || !bends_clearly(corners)) return {};

    PolygonLanes lanes{.round = true};
    float across = 0;
    for (const Vec2 corner : corners) across = std::max(across, span_of(corner - corners[0]));
    if (span_of(corners[0]) > across) lanes.centre = corners[0];
    for (const Vec2 corner : corners) {
        lanes.size = std::max(lanes.size, span_of(corner - lanes.centre));
        lanes.round = lanes.round && is_round(corner.x) && is_round(corner.y);
    }
    lanes.size += span_of(lanes.centre) / 4;
    if (!(lanes.size < too_large)) return {};

    for (int first = 0; first < std::ssize(corners); first += EdgeLanes::width)
        lanes.blocks.push_back(block_of(corners, first, lanes.centre));
    return lanes;
}

}  // namespace upright::detail

#include "collide/pieces.hpp"

#include "collide/lattice.hpp"
#include "collide/layouts.hpp"
#include "collide/outline.hpp"
#include "collide/triangle_search.hpp"

namespace upright::detail {
namespace {

Convex line_piece(Vec2 a, Vec2 b, float radius) { return {{a, b}, a == b ? 1 : 2, radius}; }

std::optional<Convex> piece_of(Vec2 point) { return Convex{{point}, 1}; }
std::optional<Convex> piece_of(Segment line) { return line_piece(line.a, line.b, 0); }
std::optional<Convex> piece_of(Rect rect) { return Convex::of({rect.corner(), {rect.right(), rect.bottom()}}); }
std::optional<Convex> piece_of(Circle circle) { return Convex{{circle.center}, 1, circle.radius}; }
std::optional<Convex> piece_of(Capsule capsule) { return line_piece(capsule.a, capsule.b, capsule.radius); }
std::optional<Convex> piece_of(const Box& box) {
    const Point half = Point(box.size) * 0.5;
    const Point falling = turn(half, box.axis());
    const Point rising = turn({half.x, -half.y}, box.axis());
    return Convex{.corners = {-falling, rising, falling, -rising}, .count = 4, .origin = box.center};
}
std::optional<Convex> piece_of(const Polygon& polygon) {
    if (!polygon.is_convex()) return std::nullopt;
    return Convex{.count = polygon.size(),
                  .origin = polygon.position(),
                  .outline = PolygonLayout::corners(polygon).data(),
                  .axis = PolygonLayout::axis(polygon)};
}
std::optional<Convex> piece_of(const Mask& /*mask*/) { return std::nullopt; }
std::optional<Convex> piece_of(const TileGrid& /*grid*/) { return std::nullopt; }

bool any_cells(const Lattice& lattice, const Probe& probe, FunctionRef<bool(const Convex&)> visit) {
    if (lattice.any_piece(probe, visit)) return true;
    if (!probe.effort) return false;
    constexpr int steps_per_row = 8;
    constexpr int cells_per_step = 16;
    const Run down = lattice.rows_near(probe);
    const Run across = lattice.columns.cells_near(probe.box.least.x, probe.box.most.x);
    probe.effort->spend(std::int64_t{down.end - down.first} *
                        (steps_per_row + (across.end - across.first) / cells_per_step));
    return probe.effort->is_spent();
}

}  // namespace

Extent extent_of(ShapeView shape) {
    const Rect around = bounds(shape);
    const Extent box{around.corner(), Point(around.corner()) + around.size()};
    // A polygon's corners may lie far from its position, and are rounded there.
    const Polygon* polygon = shape.as<Polygon>();
    const double offset = polygon ? std::abs(polygon->position().x) + std::abs(polygon->position().y) : 0;
    return box.grown(rounding_error(box.magnitude() + offset));
}

std::optional<Convex> as_convex(ShapeView shape) {
    return shape.visit([](const auto& kind) { return piece_of(kind); });
}

Probe probe_over(const Convex& piece) {
    if (piece.count != 2) return {piece.extent()};
    return {Extent{piece[0], piece[0]}.grown(piece.radius), piece[1] - piece[0]};
}

bool any_piece(ShapeView shape, const Probe& probe, FunctionRef<bool(const Convex&)> visit) {
    if (const auto* mask = shape.as<Mask>()) return any_cells(Lattice(*mask), probe, visit);
    if (const auto* grid = shape.as<TileGrid>()) return any_cells(Lattice(*grid), probe, visit);
    if (const std::optional<Convex> piece = as_convex(shape)) return visit(*piece);
    return TriangleSearch(*shape.as<Polygon>(), probe).any(visit);
}

}  // namespace upright::detail

#include "collide/pieces.hpp"

#include "collide/lattice.hpp"
#include "collide/layouts.hpp"
#include "collide/outline.hpp"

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
                  .outline = PolygonLayout::outline(polygon)->corners.data(),
                  .axis = PolygonLayout::axis(polygon)};
}
std::optional<Convex> piece_of(const Mask& /*mask*/) { return std::nullopt; }
std::optional<Convex> piece_of(const TileGrid& /*grid*/) { return std::nullopt; }

/// A very thin diamond over the line between two triangles.
Convex seam_piece(Point a, Point b, Point origin) {
    const Point middle = (a + b) * 0.5;
    const Point aside = Point{b.y - a.y, a.x - b.x} * 0x1p-30;
    return {.corners = {a, middle + aside, b, middle - aside}, .count = 4, .origin = origin, .seam = true};
}

/// The probe as the polygon sees it before being turned and moved.
Probe local_probe(const Polygon& polygon, Probe probe) {
    const Point back{PolygonLayout::axis(polygon).x, -PolygonLayout::axis(polygon).y};
    const Convex box = Convex::of(probe.box + -Point(polygon.position()));
    probe.box = {};
    for (const Point corner : box.corners) probe.box.include(turn(corner, back));
    probe.box = probe.box.grown(rounding_error(PolygonLayout::outline(polygon)->tree[0].box.magnitude()));
    probe.motion = turn(probe.motion, back);
    return probe;
}

bool any_triangle(const Polygon& polygon, const Probe& probe, FunctionRef<bool(const Convex&)> visit) {
    const Outline& outline = *PolygonLayout::outline(polygon);
    const Probe local = local_probe(polygon, probe);
    for (int index = 0; index < static_cast<int>(outline.tree.size());) {
        const Outline::Node& node = outline.tree[index];
        if (!local.reaches(node.box)) {
            index = node.skip;
            continue;
        }
        if (node.skip != ++index) continue;
        Convex piece{.count = 3, .origin = polygon.position()};
        for (int i = 0; i < 3; ++i)
            piece.corners[i] = turn(outline.corners[node.triangle[i]], PolygonLayout::axis(polygon));
        if (visit(piece)) return true;
        for (int i = 0; probe.seams && i < 3; ++i) {
            // Each seam belongs to two triangles; in one of them it skips ahead along the outline.
            const int j = (i + 1) % 3;
            const bool seam = node.triangle[j] > node.triangle[i] + 1;
            if (seam && visit(seam_piece(piece.corners[i], piece.corners[j], piece.origin))) return true;
        }
    }
    return false;
}

Probe probe_along(const Convex& piece, Point motion, const Path& path) {
    Probe probe = motion == Point{} ? probe_over(piece) : Probe{piece.extent(), motion, false, path.deadline};
    probe.seams = path.seams;
    return probe;
}

Convex moved(Convex piece, Point offset) {
    piece.origin = piece.origin + offset;
    return piece;
}

}  // namespace

Interval Probe::times_at(const Extent& other) const {
    Interval times{0, until()};
    const auto clip = [&](double to_enter, double to_leave, double speed) {
        if (speed == 0) {
            if (to_enter > 0 || to_leave < 0) times.last = -1;
            return;
        }
        constexpr double spare = 1e-12;
        times.first = std::max(times.first, (speed > 0 ? to_enter : to_leave) / speed - spare);
        times.last = std::min(times.last, (speed > 0 ? to_leave : to_enter) / speed + spare);
    };
    clip(other.least.x - box.most.x, other.most.x - box.least.x, motion.x);
    clip(other.least.y - box.most.y, other.most.y - box.least.y, motion.y);
    return times;
}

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
    if (const auto* mask = shape.as<Mask>()) return Lattice(*mask).any_piece(probe, visit);
    if (const auto* grid = shape.as<TileGrid>()) return Lattice(*grid).any_piece(probe, visit);
    if (const std::optional<Convex> piece = as_convex(shape)) return visit(*piece);
    return any_triangle(*shape.as<Polygon>(), probe, visit);
}

bool any_pair(ShapeView fixed, ShapeView mover, const Path& path, PairVisitor visit) {
    const auto against_fixed = [&](const Convex& unmoved) {
        const Convex piece = moved(unmoved, path.offset);
        return any_piece(fixed, probe_along(piece, path.motion, path),
                         [&](const Convex& other) { return visit(other, piece); });
    };
    if (const std::optional<Convex> piece = as_convex(mover)) return against_fixed(*piece);
    if (const std::optional<Convex> piece = as_convex(fixed)) {
        return any_piece(mover, probe_along(moved(*piece, -path.offset), -path.motion, path),
                         [&](const Convex& other) { return visit(*piece, moved(other, path.offset)); });
    }
    return any_piece(mover, {extent_of(fixed) + -path.offset, -path.motion, false, path.deadline}, against_fixed);
}

}  // namespace upright::detail

// Lines, the outlines of polygons, and polylines.
#include <optional>

#include "draw/lens.hpp"
#include "draw/stroke.hpp"

namespace upright {
namespace {

Vec2 pixel_center(Vec2 point) { return {std::floor(point.x) + 0.5f, std::floor(point.y) + 0.5f}; }

/// It has length 1. Between equal points, it points right.
Vec2 direction(Vec2 from, Vec2 to) {
    const double across = double{to.x} - from.x;
    const double down = double{to.y} - from.y;
    const double length = std::sqrt(across * across + down * down);
    return length > 0 ? Vec2{across / length, down / length} : Vec2{1, 0};
}

/// The corners of a line that includes the pixels at both of its ends.
std::array<Vec2, 4> thick_line(Vec2 from, Vec2 to, int thickness) {
    from = pixel_center(from);
    to = pixel_center(to);
    const Vec2 half_step = direction(from, to) / 2;
    const Vec2 side = perpendicular(half_step) * thickness;
    return {from - half_step + side, to + half_step + side, to + half_step - side, from - half_step - side};
}

/// The pieces of a polyline that is more than one pixel thick.
struct ThickPath {
    Stroke& stroke;
    float radius;
    const PolylineStyle& style;

    /// The ends are corners too, so that a joint shares whole edges with it, and no pixel falls between the two.
    void segment(Vec2 from, Vec2 to, Vec2 heading) const {
        const Vec2 side = perpendicular(heading) * radius;
        stroke.add_convex(std::array{from + side, to + side, to, to - side, from - side, from});
    }

    void cap(Vec2 end, Vec2 outward) const {
        if (style.cap == LineCap::round) stroke.add_disc({end, radius});
        if (style.cap == LineCap::square) segment(end, end + outward * radius, outward);
    }

    void joint(Vec2 corner, Vec2 in, Vec2 out) const {
        if (style.joint == LineJoint::round) {
            stroke.add_disc({corner, radius});
            return;
        }
        const float outside = cross(in, out) > 0 ? -radius : radius;
        const Vec2 first = perpendicular(in) * outside;
        const Vec2 second = perpendicular(out) * outside;
        // This is 2 on a straight line, and 0 where it doubles back. At 1/8, the point is twice the thickness long.
        const float openness = 1 + dot(in, out);
        const bool pointed = style.joint == LineJoint::miter && openness >= 0.125f;
        const Vec2 tip = pointed ? (first + second) / openness : first;
        stroke.add_convex(std::array{corner, corner + first, corner + tip, corner + second});
    }

    void draw(std::span<const Vec2> points) const {
        std::optional<Vec2> first_heading;
        Vec2 heading{1, 0};
        Vec2 from = points.front();
        for (std::size_t i = 1; i < points.size() + (style.closed ? 1 : 0); ++i) {
            const Vec2 to = points[i % points.size()];
            if (to == from) continue;
            const Vec2 next = direction(from, to);
            if (first_heading) {
                joint(from, heading, next);
            } else {
                first_heading = next;
            }
            segment(from, to, next);
            heading = next;
            from = to;
        }
        if (style.closed && first_heading) {
            joint(from, heading, *first_heading);
            return;
        }
        cap(points.front(), -first_heading.value_or(heading));
        cap(from, heading);
    }
};

}  // namespace

void Canvas::line(Vec2 from, Vec2 to, Color color, int thickness, Blend blend) {
    from = place_of(from, view_);
    to = place_of(to, view_);
    thickness = thickness_of(thickness, view_);
    const Ink ink = ink_for(color, blend, view_);
    if (thickness == 1) thin_line(surface(), from, to, LastPixel::drawn, ink);
    if (thickness > 1) fill_polygon(surface(), thick_line(from, to, thickness), {}, ink);
}

void Canvas::outline(std::span<const Vec2> polygon, Color color, int thickness, Blend blend) {
    thickness = thickness_of(thickness, view_);
    Stroke stroke(surface(), ink_for(color, blend, view_));
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 corner = place_of(polygon[i], view_);
        const Vec2 next = place_of(polygon[(i + 1) % polygon.size()], view_);
        if (thickness == 1) stroke.add_thin_line(corner, next, LastPixel::left_out);
        if (thickness > 1) stroke.add_convex(thick_line(corner, next, thickness));
        if (thickness > 2) stroke.add_disc({pixel_center(corner), thickness / 2.f});
    }
}

void Canvas::polyline(std::span<const Vec2> points, Color color, const PolylineStyle& style) {
    const std::span<const Vec2> places = places_of(points, view_);
    const int thickness = thickness_of(style.thickness, view_);
    if (places.empty() || thickness < 1 || !std::ranges::all_of(places, is_finite)) return;
    Stroke stroke(surface(), ink_for(color, style.blend, view_));
    if (thickness > 1) {
        ThickPath{stroke, thickness / 2.f, style}.draw(places);
        return;
    }
    for (std::size_t i = 1; i < places.size(); ++i) stroke.add_thin_line(places[i - 1], places[i], LastPixel::left_out);
    stroke.add_thin_line(places.back(), style.closed ? places.front() : places.back(), LastPixel::drawn);
}

}  // namespace upright

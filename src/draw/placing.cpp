#include "draw/placing.hpp"

#include "draw/mapped_sprite.hpp"
#include "draw/stretch.hpp"

namespace upright {
namespace {

/// How a picture lies on the canvas.
struct Pose {
    /// It is negative where the picture is flipped.
    Vec2 scale;
    /// The direction of its rows.
    Vec2 axis;
};

/// `start` and `end` are the places on the canvas of the picture's own top-left and bottom-right corners.
void draw_between(const Picture& picture, Shade shade, const Surface& surface, Point start, Point end, Pose pose) {
    if (pose.axis.x == 0 || pose.axis.y == 0) {
        draw_stretched(picture, shade, surface, start, end, pose.axis.x == 0);
    } else {
        draw_turned(picture, shade, surface, ((start + end) * 0.5).rounded(), pose.scale, pose.axis);
    }
}

}  // namespace

void draw_placed(const Picture& sprite, const Style& style, Shade shade, const Surface& surface,
                 const detail::CanvasView& view, std::span<const Vec2> places) {
    const Vec2 scale = signed_scale(style);
    if (sprite.tight.empty() || !is_usable(scale) || !std::isfinite(style.rotation.degrees)) return;
    const bool upright = style.rotation.degrees == 0;
    const Vec2 axis = upright ? Vec2{1, 0} : polar(style.rotation);
    const Pose pose{scale * view.zoom,
                    upright ? Vec2{view.axis.x, -view.axis.y} : polar(style.rotation - view.rotation)};

    const Vec2 unit = style.pivot.in_parts ? Vec2(sprite.size) : Vec2{1, 1};
    const Point pivot = style.pivot.given ? Vec2{style.pivot.x * unit.x, style.pivot.y * unit.y} : sprite.middle;
    const Point extent{pivot.x * std::abs(scale.x), pivot.y * std::abs(scale.y)};
    const Point to_pivot = style.pivot.given || style.centered ? Point{0, 0} : extent;
    const auto from_place = [&](Point point) {
        return to_pivot + Point(axis) * ((point.x - pivot.x) * scale.x) +
               Point(perpendicular(axis)) * ((point.y - pivot.y) * scale.y);
    };
    const Point to_start = from_place({0, 0});
    const Point to_end = from_place(Vec2(sprite.size));
    for (const Vec2 place : places) {
        Point start = project(to_start + place, view);
        Point end = project(to_end + place, view);
        if (!view.transformed && !upright) {
            // It moves by whole pixels, as other sprites do, so that its pixels do not crawl.
            const Point corner = project(place, view) + extent * -1;
            const Point nudge{snap(corner.x) - corner.x, snap(corner.y) - corner.y};
            if (!(std::abs(nudge.x) + std::abs(nudge.y) <= 2)) continue;
            start = start + nudge;
            end = end + nudge;
        }
        draw_between(sprite, shade, surface, start, end, pose);
    }
}

void draw_into(const Picture& picture, Shade shade, const Surface& surface, const detail::CanvasView& view, Rect into) {
    const bool exists = into.w > 0 && into.h > 0;
    if (!exists) return;
    const Pose pose{Vec2{into.w / picture.size.w, into.h / picture.size.h} * view.zoom, {view.axis.x, -view.axis.y}};
    draw_between(picture, shade, surface, project(into.corner(), view),
                 project(Point(into.corner()) + into.size(), view), pose);
}

}  // namespace upright

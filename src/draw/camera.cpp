// Camera2D, and how a canvas looks through one.
#include <upright/error.hpp>

#include "draw/lens.hpp"

namespace upright {
namespace {

/// NaN counts as 1.
float usable_zoom(float zoom) {
    return std::isnan(zoom) ? 1 : std::clamp(zoom, Camera2D::min_zoom, Camera2D::max_zoom);
}

Angle usable_rotation(Angle rotation) { return std::isfinite(rotation.degrees) ? rotation : Angle{}; }

bool is_empty(Size size) { return size.w < 1 || size.h < 1; }

Vec2 anchor_pixel(const Camera2D& camera) {
    if (is_empty(camera.screen)) {
        throw Error("this Camera2D does not know the size of the canvas: give it `.screen = info.canvas`");
    }
    return {camera.anchor.x * camera.screen.w, camera.anchor.y * camera.screen.h};
}

Rect bounds_of(const std::array<Vec2, 4>& corners) {
    const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
    const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
    return {left, top, right - left, bottom - top};
}

Rect world_under(Rect pixels, const Camera2D& camera) {
    return bounds_of({camera.to_world(pixels.corner()), camera.to_world({pixels.right(), pixels.y}),
                      camera.to_world({pixels.right(), pixels.bottom()}),
                      camera.to_world({pixels.x, pixels.bottom()})});
}

/// The nearest place from `least` to `most`, or the middle if there is none.
float kept_between(float place, float least, float most) {
    return least > most ? (least + most) / 2 : std::max(std::min(place, most), least);
}

}  // namespace

Vec2 Camera2D::to_screen(Vec2 world) const {
    return rotated(world - target, -usable_rotation(rotation)) * usable_zoom(zoom) + anchor_pixel(*this);
}

Vec2 Camera2D::to_world(Vec2 pixel) const {
    return rotated(pixel - anchor_pixel(*this), usable_rotation(rotation)) / usable_zoom(zoom) + target;
}

Rect Camera2D::visible() const { return world_under(Rect(screen), *this); }

void Camera2D::keep_inside(Rect world) {
    // Measured about the origin, the result does not depend on how far outside the target was.
    Camera2D at_origin = *this;
    at_origin.target = {};
    const Rect reach = at_origin.visible();
    target = {kept_between(target.x, world.x - reach.x, world.right() - reach.right()),
              kept_between(target.y, world.y - reach.y, world.bottom() - reach.bottom())};
}

void Camera2D::zoom_at(Vec2 pixel, float new_zoom) {
    const Vec2 held = to_world(pixel);
    zoom = usable_zoom(new_zoom);
    target += held - to_world(pixel);
}

Canvas::View Canvas::seen_by(Camera2D camera) const {
    if (is_empty(camera.screen)) camera.screen = size_;
    View view = view_;
    view.camera = camera.to_world({});
    view.zoom = usable_zoom(camera.zoom);
    view.rotation = usable_rotation(camera.rotation);
    view.axis = polar(view.rotation);
    view.transformed = view.zoom != 1 || is_turned(view);
    return view;
}

void Canvas::set_camera(Vec2 camera) {
    view_ = {camera, view_.shake, view_.clip_start, view_.clip_end, false, view_.in_layer};
}

Canvas::Scope Canvas::with_camera(const Camera2D& camera) { return {*this, seen_by(camera)}; }

Camera2D Canvas::view() const { return {view_.camera, view_.zoom, view_.rotation, size_, {}}; }

Vec2 Canvas::to_screen(Vec2 point) const { return place_of(point, view_); }

Rect Canvas::visible() const {
    return view_.transformed ? world_under(clip() + view_.shake, view()) : clip() + origin();
}

void Canvas::follow(Vec2 point, Rect world) {
    if (view_.transformed) {
        Camera2D camera{point, view_.zoom, view_.rotation, size_};
        camera.keep_inside(world);
        set_camera(camera);
        return;
    }
    const Vec2 wanted = point - Vec2(size_) / 2;
    const Vec2 last{world.right() - size_.w, world.bottom() - size_.h};
    // Whole pixels, or what is followed would jitter against the ground.
    set_camera({std::max(std::min(std::round(wanted.x), last.x), world.x),
                std::max(std::min(std::round(wanted.y), last.y), world.y)});
}

std::span<const Vec2> places_of(std::span<const Vec2> points, const detail::CanvasView& view) {
    thread_local std::vector<Vec2> places;
    places.clear();
    for (const Vec2 point : points) places.push_back(place_of(point, view));
    return places;
}

std::array<Vec2, 4> corners_of(Rect rect, const detail::CanvasView& view) {
    const bool exists = rect.w > 0 && rect.h > 0;
    if (!exists) return {};
    const Point end = Point(rect.corner()) + rect.size();
    return {project(rect.corner(), view).rounded(), project({end.x, rect.y}, view).rounded(),
            project(end, view).rounded(), project({rect.x, end.y}, view).rounded()};
}

Area transformed_pixels_of(Rect rect, const detail::CanvasView& view) {
    Area area{{far_away, far_away}, {-far_away, -far_away}};
    for (const Vec2 corner : corners_of(rect, view)) {
        if (!is_finite(corner)) return {};
        const Cell edge = snap(corner);
        area = {{std::min(area.start.x, edge.x), std::min(area.start.y, edge.y)},
                {std::max(area.end.x, edge.x), std::max(area.end.y, edge.y)}};
    }
    return area;
}

}  // namespace upright

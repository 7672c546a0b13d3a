// How the bench draws one body, and its path.
#include "lab/bench.hpp"

namespace upright::lab {
namespace {

void draw_top(Canvas& canvas, const Shape& shape, Color color) {
    const Rect seen = intersection(bounds(shape).grown(1), Bench::area);
    for (int column = 0; column < static_cast<int>(seen.w); ++column) {
        const Vec2 above{std::floor(seen.x) + column + 0.5f, seen.y};
        const Hit hit = sweep(above, {0, seen.h}, shape);
        if (hit && !hit.inside) canvas.dot(above + Vec2{0, seen.h * hit.time + 0.01f}, color);
    }
}

}  // namespace

void draw_arrow(Canvas& canvas, Vec2 from, Vec2 to, Color color) {
    const Vec2 back = normalized(from - to) * 6;
    canvas.line(from, to, color);
    canvas.fill(std::array{to, to + back + perpendicular(back) / 2, to + back - perpendicular(back) / 2}, color);
}

void Bench::draw_body(Canvas& canvas, const Body& body, Vec2 offset, Color color) const {
    const Rect seen = camera(bounds(body.shape) + offset);
    if (!overlaps(seen.grown(4), area)) return;
    const Shape shape = camera(translated(body.shape, offset));
    draw_filled(canvas, shape, color.with_alpha(0.2f));
    if (const Sheet* sheet = canvas.art() ? canvas.art()->find(body.sprite) : nullptr) {
        canvas.draw(*sheet, seen.center(), {.centered = true, .scale = {camera.zoom, camera.zoom}});
    }
    if (body.role == Role::one_way) {
        // Only its top stops anything.
        draw_outline(canvas, shape, color.with_alpha(0.25f));
        draw_top(canvas, shape, color);
    } else {
        draw_outline(canvas, shape, color);
    }
    if (!body.label.empty())
        canvas.text(canvas.tr(body.label), {seen.right() + 10, seen.center().y - 7}, {.color = colors::silver});
}

void Bench::draw_path(Canvas& canvas, const Path& path) const {
    const Body& body = scene.bodies[path.body];
    const Vec2 middle = bounds(body.shape).center();
    const Vec2 end = middle + path.offsets.back();
    draw_outline(canvas, camera(body.shape), colors::steel);
    draw_arrow(canvas, camera(middle), camera(middle + body.motion), colors::steel);
    for (int step = 1; step <= body.steps; ++step) {
        draw_outline(canvas, camera(translated(body.shape, body.motion * step / body.steps)), colors::magenta);
    }
    for (int tick = 0; tick < Path::ticks; ++tick) {
        canvas.line(camera(middle + path.offsets[tick]), camera(middle + path.offsets[tick + 1]), colors::lime);
    }
    draw_outline(canvas, camera(translated(body.shape, path.offsets.back())), colors::lime);
    if (!path.hit) return;
    draw_arrow(canvas, camera(end), camera(end) + path.hit.normal * 24, colors::yellow);
}

}  // namespace upright::lab

// Rounded rectangles, pies and arcs. Each is a convex shape, perhaps less a hole, and is drawn a row at a time.
#include "draw/geometry.hpp"
#include "draw/lens.hpp"

namespace upright {
namespace {

/// A rounded rectangle on the canvas: four discs, and the octagon between them.
class Rounded {
public:
    /// It is empty if `box` is.
    Rounded(Rect box, float radius, const detail::CanvasView& view)
        : radius_(radius > 0 ? std::min(radius, std::min(box.w, box.h) / 2) : 0), octagon_(octagon(box, view)) {
        if (!(box.w > 0 && box.h > 0)) return;
        const Rect core = box.grown(-radius_);
        const std::array<Vec2, 4> centers{
            {core.corner(), {core.right(), core.y}, {core.right(), core.bottom()}, {core.x, core.bottom()}}};
        for (int i = 0; i < 4; ++i) discs_[i] = Ellipse::of(place_of(Circle{centers[i], radius_}, view));
    }

    [[nodiscard]] Run rows(Area clip) const {
        Run rows = octagon_.rows(clip);
        for (const Ellipse& disc : discs_) rows = hull(rows, disc.rows(clip));
        return rows;
    }

    [[nodiscard]] Run run(int row) const {
        Run run = octagon_.run(row);
        for (const Ellipse& disc : discs_) {
            if (std::abs(row + 0.5 - disc.y) < disc.half_height) run = hull(run, disc.run(row));
        }
        return run;
    }

private:
    [[nodiscard]] Convex octagon(Rect box, const detail::CanvasView& view) const {
        if (!(box.w > 0 && box.h > 0)) return Convex(std::array<Vec2, 1>{});
        const Rect core = box.grown(-radius_);
        std::array<Vec2, 8> corners{{{core.x, box.y},
                                     {core.right(), box.y},
                                     {box.right(), core.y},
                                     {box.right(), core.bottom()},
                                     {core.right(), box.bottom()},
                                     {core.x, box.bottom()},
                                     {box.x, core.bottom()},
                                     {box.x, core.y}}};
        for (Vec2& corner : corners) corner = place_of(corner, view);
        return Convex(corners);
    }

    float radius_;
    Convex octagon_;
    std::array<Ellipse, 4> discs_;
};

/// Calls `draw(row, run)` for what is left of `outer` without `inner`. The rim always stays, so there are no gaps.
template <class Shape, class Draw>
void for_each_ring_run(Area clip, const Shape& outer, const Shape* inner, Draw draw) {
    const Run rows = outer.rows(clip);
    if (rows.length() <= 0) return;
    Run above = outer.run(rows.start - 1);
    Run run = outer.run(rows.start);
    for (int y = rows.start; y < rows.end; ++y) {
        const Run below = outer.run(y + 1);
        Run hole = Run{run.start + 1, run.end - 1}.within(above).within(below);
        if (inner != nullptr) hole = hole.within(inner->run(y));
        if (hole.length() <= 0) hole = {run.end, run.end};
        draw(y, Run{run.start, hole.start});
        draw(y, Run{hole.end, run.end});
        above = run;
        run = below;
    }
}

/// The directions from one angle to another, as seen from a centre.
class Wedge {
public:
    Wedge(Vec2 center, Angle from, Angle to, Angle camera)
        : center_(center),
          sweep_(std::abs(to.degrees - from.degrees)),
          first_(polar(degrees(std::min(from.degrees, to.degrees)) - camera)),
          last_(polar(degrees(std::max(from.degrees, to.degrees)) - camera)) {}

    /// Fills the part of a run that lies inside.
    void fill(const Surface& surface, int y, Run run, Ink ink) const {
        if (sweep_ <= 180) {
            run = run.within(past(first_, y)).within(past(-last_, y));
            surface.fill_row(y, run.start, run.end, ink);
            return;
        }
        // What is missing is less than half a turn, so it too is one run.
        Run gap = sweep_ >= 360 ? Run{} : run.within(past(last_, y)).within(past(-first_, y));
        if (gap.length() <= 0) gap = {run.end, run.end};
        surface.fill_row(y, run.start, gap.start, ink);
        surface.fill_row(y, gap.end, run.end, ink);
    }

private:
    /// The columns of a row that lie up to half a turn clockwise of a direction. The opposite direction has the others.
    [[nodiscard]] Run past(Vec2 direction, int y) const {
        const double height = y + 0.5 - center_.y;
        if (direction.y == 0) return (height > 0) == (direction.x > 0) ? Run{-far_away, far_away} : Run{};
        const int edge = snap(center_.x + height * direction.x / direction.y);
        return direction.y > 0 ? Run{-far_away, edge} : Run{edge, far_away};
    }

    Vec2 center_;
    float sweep_;
    Vec2 first_;
    Vec2 last_;
};

bool spans_something(Angle from, Angle to) { return std::isfinite(to.degrees - from.degrees) && from != to; }

}  // namespace

void Canvas::fill(RoundedRect rect, Color color, Blend blend) {
    const Surface target = surface();
    const Ink ink = ink_for(color, blend, view_);
    const Rounded shape(rect.bounds, rect.radius, view_);
    const Run rows = shape.rows(target.clip);
    for (int y = rows.start; y < rows.end; ++y) {
        const Run run = shape.run(y);
        target.fill_row(y, run.start, run.end, ink);
    }
}

void Canvas::outline(RoundedRect rect, Color color, int thickness, Blend blend) {
    if (thickness < 1) return;
    thickness = thickness_of(thickness, view_);
    const Surface target = surface();
    const Ink ink = ink_for(color, blend, view_);
    const float inset = thickness / view_.zoom;
    const Rounded inner(rect.bounds.grown(-inset), rect.radius - inset, view_);
    for_each_ring_run(target.clip, Rounded(rect.bounds, rect.radius, view_), thickness > 1 ? &inner : nullptr,
                      [&](int y, Run run) { target.fill_row(y, run.start, run.end, ink); });
}

void Canvas::pie(Circle circle, Angle from, Angle to, Color color, Blend blend) {
    if (!spans_something(from, to)) return;
    const Surface target = surface();
    const Ink ink = ink_for(color, blend, view_);
    const Circle placed = place_of(circle, view_);
    const Wedge wedge(placed.center, from, to, view_.rotation);
    const Ellipse disc = Ellipse::of(placed);
    const Run rows = disc.rows(target.clip);
    for (int y = rows.start; y < rows.end; ++y) wedge.fill(target, y, disc.run(y), ink);
}

void Canvas::arc(Circle circle, Angle from, Angle to, Color color, int thickness, Blend blend) {
    if (!spans_something(from, to) || thickness < 1) return;
    thickness = thickness_of(thickness, view_);
    const Circle placed = place_of(circle, view_);
    if (thickness > 1 && placed.radius <= thickness) {
        pie(circle, from, to, color, blend);
        return;
    }
    const Surface target = surface();
    const Ink ink = ink_for(color, blend, view_);
    const Wedge wedge(placed.center, from, to, view_.rotation);
    const Ellipse outer = Ellipse::of(placed);
    const Ellipse inner{outer.x, outer.y, outer.half_width - thickness, outer.half_height - thickness};
    for_each_ring_run(target.clip, outer, thickness > 1 ? &inner : nullptr,
                      [&](int y, Run run) { wedge.fill(target, y, run, ink); });
}

}  // namespace upright

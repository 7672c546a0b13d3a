// Shapes become runs of pixels, one visible row at a time. The geometry is in doubles, which hold any product of
// floats.
#include <vector>

#include "draw/surface.hpp"

namespace upright {
namespace {

struct Run {
    int start = 0;
    int end = 0;

    [[nodiscard]] Run within(Run other) const { return {std::max(start, other.start), std::min(end, other.end)}; }
};

/// The pixels whose centres are less than `reach` from `middle`. Ties are left out on both sides, for symmetry.
Run run_around(double middle, double reach) {
    constexpr double tie = 1e-6;
    return {snap(middle - reach + tie), snap(middle + reach - tie)};
}

struct Ellipse {
    double x = 0;
    double y = 0;
    double half_width = 0;
    double half_height = 0;

    static Ellipse of(Circle circle) { return {circle.center.x, circle.center.y, circle.radius, circle.radius}; }
    static Ellipse of(Rect box) { return {box.x + box.w / 2.0, box.y + box.h / 2.0, box.w / 2.0, box.h / 2.0}; }

    [[nodiscard]] bool exists() const {
        return std::isfinite(x + y + half_width + half_height) && half_width > 0 && half_height > 0;
    }

    [[nodiscard]] Run rows(Area clip) const {
        return exists() ? run_around(y, half_height).within({clip.start.y, clip.end.y}) : Run{};
    }

    [[nodiscard]] Run run(int row) const {
        const double height = (row + 0.5 - y) / half_height;
        return height * height < 1 ? run_around(x, half_width * std::sqrt(1 - height * height)) : Run{};
    }
};

void fill_ellipse(const Surface& surface, const Ellipse& ellipse, Pixel color) {
    const Run rows = ellipse.rows(surface.clip);
    for (int y = rows.start; y < rows.end; ++y) {
        const Run run = ellipse.run(y);
        surface.fill_row(y, run.start, run.end, color);
    }
}

void outline_ellipse(const Surface& surface, const Ellipse& outer, int thickness, Pixel color) {
    if (thickness < 1) return;
    const Ellipse inner{outer.x, outer.y, outer.half_width - thickness, outer.half_height - thickness};
    const Run rows = outer.rows(surface.clip);
    for (int y = rows.start; y < rows.end; ++y) {
        const Run run = outer.run(y);
        // Every pixel on the rim stays, so the outline has no gaps however flat the oval is.
        Run hole = Run{run.start + 1, run.end - 1}.within(outer.run(y - 1)).within(outer.run(y + 1));
        if (thickness > 1) hole = inner.exists() ? hole.within(inner.run(y)) : Run{};
        if (hole.end <= hole.start) hole = {run.end, run.end};
        surface.fill_row(y, run.start, hole.start, color);
        surface.fill_row(y, hole.end, run.end, color);
    }
}

struct Edge {
    Run rows;
    Vec2 top;
    double slope = 0;

    [[nodiscard]] int crossing(int row) const { return snap(top.x + (row + 0.5 - top.y) * slope); }
};

/// The edges that cross visible rows, from the top down. None if a corner is not finite.
void find_edges(std::span<const Vec2> polygon, Vec2 origin, Area clip, std::vector<Edge>& edges) {
    edges.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        Vec2 top = polygon[i] - origin;
        Vec2 bottom = polygon[i + 1 < polygon.size() ? i + 1 : 0] - origin;
        if (!is_finite(top) || !is_finite(bottom)) {
            edges.clear();
            return;
        }
        if (top.y > bottom.y) std::swap(top, bottom);
        const Run rows = Run{snap(top.y), snap(bottom.y)}.within({clip.start.y, clip.end.y});
        if (rows.start >= rows.end) continue;
        edges.push_back({rows, top, (double{bottom.x} - top.x) / (double{bottom.y} - top.y)});
    }
    std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) { return a.rows.start < b.rows.start; });
}

/// Puts a row's crossings in order, in a time that grows no faster than their number. Pairs in one column may be
/// dropped, since nothing lies between them.
std::span<int> in_order(std::span<int> crossings, Run columns) {
    constexpr std::size_t few = 16;
    if (crossings.size() <= few) {
        std::ranges::sort(crossings);
        return crossings;
    }
    constexpr int word_bits = 64;
    std::array<std::uint64_t, max_image_side / word_bits + 1> crossed{};
    for (const int crossing : crossings) {
        const int column = std::clamp(crossing, columns.start, columns.end);
        crossed[column / word_bits] ^= std::uint64_t{1} << column % word_bits;
    }
    std::size_t count = 0;
    for (int word = columns.start / word_bits; word <= columns.end / word_bits; ++word) {
        for (std::uint64_t bits = crossed[word]; bits != 0; bits &= bits - 1) {
            crossings[count++] = word * word_bits + std::countr_zero(bits);
        }
    }
    return crossings.first(count);
}

void fill_polygon(const Surface& surface, std::span<const Vec2> polygon, Vec2 origin, Pixel color) {
    thread_local std::vector<Edge> edge_store;
    thread_local std::vector<int> crossing_store;
    std::vector<Edge>& edges = edge_store;
    std::vector<int>& crossings = crossing_store;
    find_edges(polygon, origin, surface.clip, edges);
    if (edges.empty()) return;
    crossings.resize(edges.size());

    // The edges from `first` up to `waiting` cross the present row; those before have ended.
    std::size_t first = 0;
    std::size_t waiting = 0;
    for (int y = edges.front().rows.start; first < edges.size(); ++y) {
        while (waiting < edges.size() && edges[waiting].rows.start <= y) ++waiting;
        int count = 0;
        for (std::size_t i = first; i < waiting; ++i) {
            crossings[count++] = edges[i].crossing(y);
            if (edges[i].rows.end == y + 1) std::swap(edges[i], edges[first++]);
        }
        if (count == 2) {
            surface.fill_row(y, std::min(crossings[0], crossings[1]), std::max(crossings[0], crossings[1]), color);
            continue;
        }
        const std::span row = in_order(std::span(crossings).first(count), {surface.clip.start.x, surface.clip.end.x});
        for (std::size_t i = 0; i + 1 < row.size(); i += 2) surface.fill_row(y, row[i], row[i + 1], color);
    }
}

Vec2 floored(Vec2 point) { return {std::floor(point.x), std::floor(point.y)}; }
Vec2 pixel_center(Vec2 point) { return floored(point) + Vec2{0.5f, 0.5f}; }
Vec2 transposed(Vec2 point) { return {point.y, point.x}; }
Cell transposed(Cell cell) { return {cell.y, cell.x}; }
Area transposed(Area area) { return {transposed(area.start), transposed(area.end)}; }

enum class LastPixel : std::uint8_t { drawn, left_out };

/// One pixel in each column, or in each row if the line is steep.
void thin_line(const Surface& surface, Vec2 from, Vec2 to, LastPixel last, Pixel color) {
    from = floored(from);
    to = floored(to);
    const bool steep = std::abs(double{to.y} - from.y) > std::abs(double{to.x} - from.x);
    const Area clip = steep ? transposed(surface.clip) : surface.clip;
    if (steep) {
        from = transposed(from);
        to = transposed(to);
    }
    // Always left to right, so that a line is the same from either end.
    const bool backwards = to.x < from.x;
    if (backwards) std::swap(from, to);
    Run columns{snap(from.x), snap(to.x) + 1};
    if (last == LastPixel::left_out && backwards) ++columns.start;
    if (last == LastPixel::left_out && !backwards) --columns.end;
    columns = columns.within({clip.start.x, clip.end.x});

    const double slope = to.x > from.x ? (double{to.y} - from.y) / (double{to.x} - from.x) : 0;
    const auto row_at = [&](int x) { return snap(from.y + (x - double{from.x}) * slope); };
    for (int x = columns.start; x < columns.end;) {
        const Cell start{x, row_at(x)};
        for (++x; x < columns.end && row_at(x) == start.y;) ++x;
        const Area run{start, {x, start.y + 1}};
        surface.fill(steep ? transposed(run) : run, color);
    }
}

void thick_line(const Surface& surface, Vec2 from, Vec2 to, int thickness, Pixel color) {
    from = pixel_center(from);
    to = pixel_center(to);
    const double across = double{to.x} - from.x;
    const double down = double{to.y} - from.y;
    const double length = std::sqrt(across * across + down * down);
    const Vec2 half_step = length > 0 ? Vec2{across / length, down / length} / 2 : Vec2{0.5f, 0};
    const Vec2 side = perpendicular(half_step) * thickness;
    const std::array corners{from - half_step + side, to + half_step + side, to + half_step - side,
                             from - half_step - side};
    fill_polygon(surface, corners, {}, color);
}

void draw_line(const Surface& surface, Vec2 from, Vec2 to, int thickness, LastPixel last, Pixel color) {
    if (!is_finite(from) || !is_finite(to)) return;
    if (thickness == 1) thin_line(surface, from, to, last, color);
    if (thickness > 1) thick_line(surface, from, to, thickness, color);
}

}  // namespace

void Canvas::clear(Color color) { surface().fill(surface().clip, premultiplied(color.with_alpha(1))); }

void Canvas::fill(Rect rect, Color color, Blend blend) {
    surface().fill(Area::of(rect + -origin()), premultiplied(color, blend));
}

void Canvas::fill(Circle circle, Color color, Blend blend) {
    fill_ellipse(surface(), Ellipse::of(circle + -origin()), premultiplied(color, blend));
}

void Canvas::fill(Oval oval, Color color, Blend blend) {
    fill_ellipse(surface(), Ellipse::of(oval.bounds + -origin()), premultiplied(color, blend));
}

void Canvas::fill(std::span<const Vec2> polygon, Color color, Blend blend) {
    fill_polygon(surface(), polygon, origin(), premultiplied(color, blend));
}

void Canvas::outline(Rect rect, Color color, int thickness, Blend blend) {
    if (thickness < 1) return;
    const Area outer = Area::of(rect + -origin());
    const Cell margin = Cell{1, 1} * std::min(thickness, far_away);
    const Area hole{outer.start + margin, outer.end - margin};
    const Pixel pixel = premultiplied(color, blend);
    const Surface target = surface();
    if (hole.empty()) {
        target.fill(outer, pixel);
        return;
    }
    target.fill({outer.start, {outer.end.x, hole.start.y}}, pixel);
    target.fill({{outer.start.x, hole.start.y}, {hole.start.x, hole.end.y}}, pixel);
    target.fill({{hole.end.x, hole.start.y}, {outer.end.x, hole.end.y}}, pixel);
    target.fill({{outer.start.x, hole.end.y}, outer.end}, pixel);
}

void Canvas::outline(Circle circle, Color color, int thickness, Blend blend) {
    outline_ellipse(surface(), Ellipse::of(circle + -origin()), thickness, premultiplied(color, blend));
}

void Canvas::outline(Oval oval, Color color, int thickness, Blend blend) {
    outline_ellipse(surface(), Ellipse::of(oval.bounds + -origin()), thickness, premultiplied(color, blend));
}

void Canvas::outline(std::span<const Vec2> polygon, Color color, int thickness, Blend blend) {
    const Pixel pixel = premultiplied(color, blend);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 corner = polygon[i] - origin();
        draw_line(surface(), corner, polygon[(i + 1) % polygon.size()] - origin(), thickness, LastPixel::left_out,
                  pixel);
        if (thickness > 2) fill_ellipse(surface(), Ellipse::of(Circle{pixel_center(corner), thickness / 2.f}), pixel);
    }
}

void Canvas::line(Vec2 from, Vec2 to, Color color, int thickness, Blend blend) {
    draw_line(surface(), from - origin(), to - origin(), thickness, LastPixel::drawn, premultiplied(color, blend));
}

void Canvas::dot(Vec2 point, Color color, Blend blend) {
    const Vec2 place = point - origin();
    surface().fill(Area::of({floor_to_int(place.x), floor_to_int(place.y)}, {1, 1}), premultiplied(color, blend));
}

void Canvas::gradient(Rect rect, Color top, Color bottom, Blend blend) {
    const Surface target = surface();
    const Area area = Area::of(rect + -origin());
    const Area seen = area.within(target.clip);
    if (seen.empty()) return;
    // Mixing premultiplied colours lets a fade to `clear` keep its hue.
    const auto first = std::bit_cast<Color>(premultiplied(top, blend));
    const auto last = std::bit_cast<Color>(premultiplied(bottom, blend));
    const float steps = std::max(area.size().h - 1, 1);
    for (int y = seen.start.y; y < seen.end.y; ++y) {
        target.fill_row(y, seen.start.x, seen.end.x,
                        std::bit_cast<Pixel>(mix(first, last, (y - area.start.y) / steps)));
    }
}

void Canvas::glow(Circle circle, Color color, Blend blend) {
    constexpr float least_radius = 0.25f;
    const Surface target = surface();
    const Vec2 center = circle.center - origin();
    const Area seen = Area::of(Rect::around(center, Vec2{2, 2} * circle.radius)).within(target.clip);
    if (seen.empty() || circle.radius < least_radius) return;
    const Vec2 corner = (pixel_center(seen.start) - center) / circle.radius;
    kernels()->glow(target.block(seen), premultiplied(color, blend), {corner.x, corner.y, 1 / circle.radius});
}

}  // namespace upright

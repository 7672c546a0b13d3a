// The pixels that shapes cover. The geometry is in doubles, which hold any product of floats.
#pragma once

#include "draw/surface.hpp"

namespace upright {

/// The most edges that a row may cross for a polygon to be filled a band at a time.
inline constexpr int most_layers = 8;

/// The rows or columns from `start` up to, but not including, `end`.
struct Run {
    int start = 0;
    int end = 0;

    [[nodiscard]] int length() const { return end - start; }
    [[nodiscard]] Run within(Run other) const { return {std::max(start, other.start), std::min(end, other.end)}; }
};

template <class Draw>
void for_each_band(Run rows, Draw draw) {
    for (int top = rows.start; top < rows.end; top += band_height)
        draw(Run{top, std::min(top + band_height, rows.end)});
}

/// The pixels whose centres are less than `reach` from `middle`. Ties are left out on both sides, for symmetry.
inline Run run_around(double middle, double reach) {
    constexpr double tie = 1e-6;
    return {snap(middle - reach + tie), snap(middle + reach - tie)};
}

struct Ellipse {
    double x = 0;
    double y = 0;
    double half_width = 0;
    double half_height = 0;
    /// How far each row's middle lies to the right of the one above. A turned ellipse is an upright one that leans.
    double lean = 0;

    static Ellipse of(Circle circle) { return {circle.center.x, circle.center.y, circle.radius, circle.radius}; }
    static Ellipse of(Rect box) { return {box.x + box.w / 2.0, box.y + box.h / 2.0, box.w / 2.0, box.h / 2.0}; }

    [[nodiscard]] bool exists() const {
        return std::isfinite(x + y + half_width + half_height + lean) && half_width > 0 && half_height > 0;
    }

    [[nodiscard]] Run rows(Area clip) const {
        return exists() ? run_around(y, half_height).within({clip.start.y, clip.end.y}) : Run{};
    }

    [[nodiscard]] Run run(int row) const {
        const double height = (row + 0.5 - y) / half_height;
        // A row that misses it gets an empty run.
        const double inside = 1 - height * height;
        return run_around(x + lean * (row + 0.5 - y), half_width * std::sqrt(inside > 0 ? inside : 0));
    }
};

struct Edge {
    Run rows;
    Vec2 top;
    double slope = 0;

    [[nodiscard]] int crossing(int row) const { return snap(top.x + (row + 0.5 - top.y) * slope); }
};

/// The smallest run that holds both.
inline Run hull(Run a, Run b) {
    if (a.length() <= 0) return b;
    return b.length() <= 0 ? a : Run{std::min(a.start, b.start), std::max(a.end, b.end)};
}

/// A convex polygon, a row at a time. It has the pixels that `fill_polygon` gives it.
class Convex {
public:
    static constexpr int most_corners = 8;

    /// It is empty if a corner is not finite.
    explicit Convex(std::span<const Vec2> corners);

    [[nodiscard]] Run rows(Area clip) const { return rows_.within({clip.start.y, clip.end.y}); }
    [[nodiscard]] Run run(int row) const;

private:
    std::array<Edge, most_corners> edges_;
    int count_ = 0;
    Run rows_;
};

inline void fill_ellipse(const Surface& surface, const Ellipse& ellipse, Ink ink) {
    for_each_band(ellipse.rows(surface.clip), [&](Run rows) { kernels().fill_ellipse(surface, rows, ellipse, ink); });
}

/// Fills the polygon, less `origin`.
void fill_polygon(const Surface& surface, std::span<const Vec2> polygon, Vec2 origin, Ink ink);

/// A line with one pixel in each column. For a steep line, columns and rows change places.
struct ThinLine {
    Pixel* pixels;
    /// The steps to the next column and to the next row.
    std::ptrdiff_t across;
    std::ptrdiff_t down;
    /// The columns to draw, and the rows of the clip.
    Run columns;
    Run rows;
    Vec2 from;
    double slope;

    [[nodiscard]] int row_at(int x) const { return snap(from.y + (x - double{from.x}) * slope); }
};

}  // namespace upright

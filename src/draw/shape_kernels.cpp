// The kernels for ovals, polygons and thin lines. They find the runs of a whole band of rows, and then fill them.
// Highway has no doubles in the browser, so the geometry is in plain loops of a fixed length, which compilers
// vectorise.
#include <algorithm>
#include <climits>

#include "draw/geometry.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "draw/shape_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "draw/blends.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::HWY_NAMESPACE {
namespace {

/// A column for each row of a band. An outline also needs the rows on either side.
struct alignas(64) Columns : std::array<std::int32_t, band_height + slack> {};

template <class Blend>
HWY_INLINE void fill_run(Pixel* row, std::ptrdiff_t start, std::ptrdiff_t end, Vector color, Blend blend) {
    if (start >= end) return;
    std::ptrdiff_t x = start;
    for (; x < end - lanes; x += lanes) put(row + x, color, blend);
    put(row + x, color, first_lanes(pixels, static_cast<int>(end - x)), blend);
}

/// Clips and fills one run in each row.
HWY_NOINLINE void fill_runs(const Surface& surface, Run rows, Columns& starts, Columns& ends, Ink ink) {
    const auto left = Set(integers, surface.clip.start.x);
    const auto right = Set(integers, surface.clip.end.x);
    for (int i = 0; i < rows.length(); i += lanes) {
        Store(Min(Max(Load(integers, &starts[i]), left), right), integers, &starts[i]);
        Store(Min(Max(Load(integers, &ends[i]), left), right), integers, &ends[i]);
    }
    const std::ptrdiff_t stride = surface.stride;
    Pixel* top = surface.pixels + rows.start * stride;
    with_blend_for(ink, [&](auto blend) HWY_ATTR {
        for (int y = 0; y < rows.length(); ++y)
            fill_run(top + y * stride, starts[y], ends[y], Set(pixels, ink.color()), blend);
    });
}

HWY_NOINLINE void find_runs(const Ellipse& shape, Run rows, Columns& starts, Columns& ends) {
    const Ellipse ellipse = shape;
    for (int first = 0; first < rows.length(); first += lanes) {
        alignas(64) std::int32_t found[2][lanes];
        for (int i = 0; i < lanes; ++i) {
            const Run run = ellipse.run(rows.start + first + i);
            found[0][i] = run.start;
            found[1][i] = run.end;
        }
        Store(Load(integers, found[0]), integers, &starts[first]);
        Store(Load(integers, found[1]), integers, &ends[first]);
    }
}

void fill_ellipse(const Surface& surface, Run rows, const Ellipse& ellipse, Ink ink) {
    Columns starts;
    Columns ends;
    find_runs(ellipse, rows, starts, ends);
    fill_runs(surface, rows, starts, ends, ink);
}

void outline_ellipse(const Surface& surface, Run rows, const Ellipse& outer, const Ellipse* inner, Ink ink) {
    Columns starts;
    Columns ends;
    Columns hole_starts;
    Columns hole_ends;
    find_runs(outer, {rows.start - 1, rows.end + 1}, starts, ends);
    if (inner != nullptr) find_runs(*inner, rows, hole_starts, hole_ends);
    const auto one = Set(integers, 1);
    for (int i = 0; i < rows.length(); i += lanes) {
        const auto start = LoadU(integers, &starts[i + 1]);
        const auto end = LoadU(integers, &ends[i + 1]);
        // Every pixel on the rim stays, so the outline has no gaps however flat the oval is.
        auto hole_start = Max(Add(start, one), Max(Load(integers, &starts[i]), LoadU(integers, &starts[i + 2])));
        auto hole_end = Min(Sub(end, one), Min(Load(integers, &ends[i]), LoadU(integers, &ends[i + 2])));
        if (inner != nullptr) {
            hole_start = Max(hole_start, Load(integers, &hole_starts[i]));
            hole_end = Min(hole_end, Load(integers, &hole_ends[i]));
        }
        const auto open = Lt(hole_start, hole_end);
        Store(start, integers, &starts[i]);
        Store(IfThenElse(open, hole_start, end), integers, &hole_starts[i]);
        Store(IfThenElse(open, hole_end, end), integers, &hole_ends[i]);
        Store(end, integers, &ends[i]);
    }
    fill_runs(surface, rows, starts, hole_starts, ink);
    fill_runs(surface, rows, hole_ends, ends, ink);
}

/// Layer i holds each row's crossing number i from the left. A crossing sinks through the layers to its place.
void fill_polygon(const Surface& surface, Run rows, std::span<const Edge> edges, int layer_count, Ink ink) {
    const auto none = Set(integers, INT_MAX);
    std::array<Columns, most_layers> layers;
    for (int first = 0; first < rows.length(); first += lanes) {
        for (int layer = 0; layer < layer_count; ++layer) Store(none, integers, &layers[layer][first]);
    }
    for (const Edge edge : edges) {
        const Run crossed = edge.rows.within(rows);
        for (int first = (crossed.start - rows.start) & -lanes; rows.start + first < crossed.end; first += lanes) {
            alignas(64) std::int32_t found[lanes];
            for (int i = 0; i < lanes; ++i) found[i] = edge.crossing(rows.start + first + i);
            const auto y = Add(lane_numbers(pixels), Set(integers, rows.start + first));
            const auto inside = AndNot(Lt(y, Set(integers, crossed.start)), Lt(y, Set(integers, crossed.end)));
            auto sinking = IfThenElse(inside, Load(integers, found), none);
            for (int layer = 0; layer < layer_count; ++layer) {
                const auto held = Load(integers, &layers[layer][first]);
                Store(Min(held, sinking), integers, &layers[layer][first]);
                sinking = Max(held, sinking);
            }
        }
    }
    for (int layer = 0; layer < layer_count; layer += 2)
        fill_runs(surface, rows, layers[layer], layers[layer + 1], ink);
}

template <class Blend>
HWY_INLINE void trace(const ThinLine& path, Pixel color, Blend blend) {
    const ThinLine line = path;
    const auto source = Set(Tag<1>(), color);
    const auto height = static_cast<unsigned>(line.rows.length());
    Pixel* column = line.pixels + line.columns.start * line.across;
    for (int first = line.columns.start; first < line.columns.end; first += band_height) {
        const int count = std::min(band_height, line.columns.end - first);
        Columns rows;
        for (int x = 0; x < count; x += lanes) {
            for (int i = 0; i < lanes; ++i) rows[x + i] = line.row_at(first + x + i);
        }
        for (int x = 0; x < count; ++x, column += line.across) {
            if (static_cast<unsigned>(rows[x] - line.rows.start) < height)
                put(column + rows[x] * line.down, source, blend);
        }
    }
}

void thin_line(const ThinLine& line, Ink ink) {
    with_blend_for(ink, [&](auto blend) HWY_ATTR { trace(line, ink.color(), blend); });
}

void list_shape_kernels(Kernels& table) {
    table.fill_ellipse = fill_ellipse;
    table.outline_ellipse = outline_ellipse;
    table.fill_polygon = fill_polygon;
    table.thin_line = thin_line;
}

}  // namespace
}  // namespace upright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright {

HWY_EXPORT(list_shape_kernels);

void choose_shape_kernels(Kernels& table) { HWY_DYNAMIC_DISPATCH(list_shape_kernels)(table); }

}  // namespace upright
#endif

#include "draw/stretch.hpp"

#include "draw/geometry.hpp"

namespace upright {
namespace {

using Places = std::array<std::int32_t, max_image_side>;

/// One side of the picture, as it lies along one axis of the canvas.
struct Side {
    /// The canvas's edges at the picture's start and end.
    int from;
    int to;
    int length;
    /// The part of the length that has pixels.
    Run tight;

    [[nodiscard]] bool reversed() const { return to < from; }
    [[nodiscard]] Run covered() const { return {std::min(from, to), std::max(from, to)}; }

    /// Lists the pixel of `tight` under each of the canvas's in `seen`. It gives those of `seen` that have one.
    Run list(Run seen, std::int32_t* places) const {
        constexpr int bits = 32;
        const double ratio = static_cast<double>(length) / covered().length();
        const auto forward = static_cast<std::int64_t>(ratio * (std::int64_t{1} << bits));
        const std::int64_t step = reversed() ? -forward : forward;
        const std::int64_t edge = (reversed() ? length : 0) - tight.start;
        // The last term settles ties, which the rounded step would otherwise send either way.
        std::int64_t place = (edge << bits) + step / 2 + (seen.start - covered().start) * step + (1 << 14);
        const auto outside = [&](std::int64_t at) { return at < 0 || at >> bits >= tight.length(); };
        for (; seen.start < seen.end && outside(place); place += step) ++seen.start;
        while (seen.start < seen.end && outside(place + (seen.length() - 1) * step)) --seen.end;
        for (int i = 0; i < seen.length(); ++i, place += step) places[i] = static_cast<std::int32_t>(place >> bits);
        return seen;
    }
};

}  // namespace

void draw_stretched(const Picture& picture, Shade shade, const Surface& surface, Point start, Point end,
                    bool transposed) {
    if (!std::isfinite(start.x + start.y + end.x + end.y)) return;
    const Area tight = picture.tight;
    Side across{snap(start.x), snap(end.x), picture.size.w, {tight.start.x, tight.end.x}};
    Side down{snap(start.y), snap(end.y), picture.size.h, {tight.start.y, tight.end.y}};
    if (transposed) {
        std::swap(across.length, down.length);
        std::swap(across.tight, down.tight);
    }
    Run seen_columns = across.covered().within({surface.clip.start.x, surface.clip.end.x});
    Run seen_rows = down.covered().within({surface.clip.start.y, surface.clip.end.y});
    if (seen_columns.length() <= 0 || seen_rows.length() <= 0) return;

    Places columns;
    Places rows;
    seen_columns = across.list(seen_columns, columns.data());
    seen_rows = down.list(seen_rows, rows.data());
    const Area area{{seen_columns.start, seen_rows.start}, {seen_columns.end, seen_rows.end}};
    if (area.empty()) return;
    const int stride = tight.size().w;
    if (!transposed && across.covered().length() >= across.length) {
        const Enlargement from{picture.pixels, stride, rows.data(), columns.data(), across.reversed()};
        kernels().blit_enlarged[shade.mode](surface.block(area), from, shade.levels);
        return;
    }
    const std::span lines = transposed ? std::span(columns).first(area.size().w) : std::span(rows).first(area.size().h);
    for (std::int32_t& line : lines) line *= stride;
    draw_gathered(picture, shade, surface, area, columns.data(), rows.data());
}

void draw_gathered(const Picture& picture, Shade shade, const Surface& surface, Area area, const std::int32_t* columns,
                   const std::int32_t* rows) {
    // Some rows at a time are put together here, and then drawn as a sprite.
    thread_local std::array<Pixel, max_image_side + 2 * slack> room;
    Pixel* const gathered = room.data() + slack;
    const Pixel* const pixels = picture.pixels;
    const auto [width, height] = area.size();
    const int most_rows = max_image_side / width;
    const bool has_gaps = std::ranges::min(std::span(columns, width)) < 0;
    for (int top = 0; top < height; top += most_rows) {
        const int count = std::min(most_rows, height - top);
        for (int y = top; y < top + count; ++y) {
            Pixel* row = gathered + (y - top) * width;
            const std::ptrdiff_t offset = rows[y];
            if (y > top && offset == rows[y - 1]) {
                std::copy_n(row - width, width, row);
            } else if (has_gaps || offset < 0) {
                for (int x = 0; x < width; ++x) row[x] = pixels[std::max<std::ptrdiff_t>(offset + columns[x], -1)];
            } else {
#pragma GCC unroll 4
                for (int x = 0; x < width; ++x) row[x] = pixels[offset + columns[x]];
            }
        }
        const Block band = surface.block(Area::of(area.start + Cell{0, top}, {width, count}));
        kernels().blit[shade.mode](band, gathered, width, shade.levels);
    }
}

}  // namespace upright

// Scaling a picture. Each new pixel is the mean of the old ones under it, weighted by area: when growing, that is the
// nearest pixel everywhere but on the edges between them.
#include <vector>

#include "draw/geometry.hpp"
#include "draw/placing.hpp"

namespace upright {
namespace {

/// A whole-number scale is used if it gives at least this share of the largest size that fits.
constexpr int whole_scale_percent = 85;
/// How much of its light the foot of a row keeps.
constexpr int scanline_weight = 160;

/// The old pixels under each new one, along one axis.
class Taps {
public:
    struct Tap {
        int first = 0;
        int count = 0;
        int first_weight = 0;
    };

    /// For the new pixels from `start` up to `end`, when `old_length` becomes `new_length`. False if nothing changed.
    bool plan(int old_length, int new_length, int start, int end) {
        const std::array request{old_length, new_length, start, end};
        if (request == planned_) return false;
        planned_ = request;
        taps_.clear();
        weights_.clear();
        for (int i = start; i < end; ++i) add(std::int64_t{i} * old_length, old_length, new_length);
        return true;
    }

    [[nodiscard]] const std::vector<Tap>& all() const { return taps_; }
    [[nodiscard]] const std::uint16_t* weights(const Tap& tap) const { return &weights_[tap.first_weight]; }

private:
    /// In units where an old pixel is `new_length` long, and so a new one is `old_length`.
    void add(std::int64_t start, int old_length, int new_length) {
        Tap tap{static_cast<int>(start / new_length), 0, static_cast<int>(weights_.size())};
        // Rounding the running total, not each weight, makes them add up exactly.
        for (int total = 0; total < whole_weight; ++tap.count) {
            const std::int64_t edge = std::int64_t{tap.first + tap.count + 1} * new_length;
            const std::int64_t covered = std::min<std::int64_t>(edge - start, old_length);
            const int next_total = static_cast<int>((covered * whole_weight + old_length / 2) / old_length);
            weights_.push_back(static_cast<std::uint16_t>(next_total - total));
            total = next_total;
        }
        taps_.push_back(tap);
    }

    std::array<int, 4> planned_{};
    std::vector<Tap> taps_;
    std::vector<std::uint16_t> weights_;
};

/// Keeps its tables and buffers from call to call, so that a steady frame allocates nothing.
class Scaler {
public:
    /// Scales `from` to `size`, and writes the `part` of that which `to` starts at.
    void scale(Pixels from, Size size, Area part, MutablePixels to, const PresentOptions& options) {
        rows_.plan(from.size.h, size.h, part.start.y, part.end.y);
        if (columns_.plan(from.size.w, size.w, part.start.x, part.end.x)) plan_columns();
        const ColumnMix columns{firsts_.data(), column_weights_.data(), most_taps_,
                                static_cast<double>(size.w) / from.size.w};
        narrow_.resize(from.size.w + most_taps_ + slack);
        wide_.resize(to.size.w + slack);

        const bool scanlines = options.scanlines && size.h >= 2 * from.size.h;
        const Taps::Tap* shown = nullptr;
        int shown_light = 0;
        for (int y = 0; y < to.size.h; ++y) {
            const Taps::Tap& tap = rows_.all()[y];
            const int light = scanlines ? light_of_row(part.start.y + y, from.size.h, size.h) : whole_weight;
            const bool repeats = shown != nullptr && shown->first == tap.first && shown->count + tap.count == 2;
            if (!repeats || light != shown_light) {
                mix_rows(from, tap, light, options.order);
                kernels().mix_columns(wide_.data(), to.size.w, narrow_.data(), columns);
            }
            shown = &tap;
            shown_light = light;
            std::copy_n(wide_.data(), to.size.w, to.data + std::ptrdiff_t{y} * to.stride);
        }
    }

private:
    /// The last third of every old row is dark. A new row that is partly on it is partly dark, so all look alike.
    static int light_of_row(std::int64_t y, int old_height, int new_height) {
        const std::int64_t period = std::int64_t{3} * new_height;
        const auto dark_before = [&](std::int64_t place) {
            return place / period * new_height + std::max<std::int64_t>(place % period - 2 * new_height, 0);
        };
        const std::int64_t row = std::int64_t{3} * old_height;
        const std::int64_t dark = dark_before((y + 1) * row) - dark_before(y * row);
        return whole_weight - static_cast<int>((whole_weight - scanline_weight) * dark / row);
    }

    void plan_columns() {
        const std::vector<Taps::Tap>& taps = columns_.all();
        most_taps_ = std::ranges::max(taps, {}, &Taps::Tap::count).count;
        firsts_.assign(taps.size() + slack, 0);
        column_weights_.assign(most_taps_ * taps.size() + slack, 0);
        used_ = {taps.front().first, 0};
        for (std::size_t x = 0; x < taps.size(); ++x) {
            const Taps::Tap& tap = taps[x];
            firsts_[x] = tap.first;
            used_.end = std::max(used_.end, tap.first + tap.count);
            for (int i = 0; i < tap.count; ++i)
                column_weights_[i * taps.size() + x] = columns_.weights(tap)[i] * 0x10001U;
        }
    }

    void mix_rows(Pixels from, const Taps::Tap& tap, int light, ChannelOrder order) {
        const std::uint16_t* weights = rows_.weights(tap);
        if (light != whole_weight) {
            row_weights_.assign(weights, weights + tap.count);
            for (std::uint16_t& weight : row_weights_)
                weight = static_cast<std::uint16_t>(weight * light / whole_weight);
            weights = row_weights_.data();
        }
        const RowMix mix{from.data + std::ptrdiff_t{tap.first} * from.stride + used_.start, from.stride, weights,
                         tap.count, order == ChannelOrder::bgra};
        kernels().mix_rows(narrow_.data() + used_.start, used_.length(), mix);
    }

    Taps rows_;
    Taps columns_;
    /// The old columns that are needed.
    Run used_;
    int most_taps_ = 0;
    std::vector<std::int32_t> firsts_;
    std::vector<std::uint32_t> column_weights_;
    std::vector<std::uint16_t> row_weights_;
    std::vector<Pixel> narrow_;
    std::vector<Pixel> wide_;
};

/// Lists the old pixel under each new one from `start` on, when each old one becomes `times` new ones.
void list_repeats(int start, int times, std::span<std::int32_t> places) {
    int old = start / times;
    int left = times - start % times;
    for (std::int32_t& place : places) {
        place = old;
        old += left == 1 ? 1 : 0;
        left = left == 1 ? times : left - 1;
    }
}

/// At whole scales no pixels are mixed. `start` is the block's corner in the enlarged picture.
void enlarge(Pixels from, Size times, Cell start, Block to) {
    thread_local std::vector<std::int32_t> places;
    places.resize(std::max<std::size_t>(places.size(), to.w + to.h));
    list_repeats(start.x, times.w, {places.data(), to.w});
    list_repeats(start.y, times.h, {places.data() + to.w, to.h});
    kernels().blit_enlarged[Mode::solid](to, {from.data, from.stride, places.data() + to.w, places.data(), false}, {});
}

void paint_borders(MutablePixels window, Area picture) {
    for (int y = 0; y < window.size.h; ++y) {
        Pixel* row = window.data + std::ptrdiff_t{y} * window.stride;
        const bool beside = y >= picture.start.y && y < picture.end.y;
        std::fill(row, row + (beside ? picture.start.x : window.size.w), alpha_bits);
        if (beside) std::fill(row + picture.end.x, row + window.size.w, alpha_bits);
    }
}

}  // namespace

Fit fit(Size canvas, Size window, int enlarged) {
    if (enlarged > 1) canvas = {canvas.w / enlarged, canvas.h / enlarged};
    if (std::min({canvas.w, canvas.h, window.w, window.h}) < 1) return {};
    const auto in_proportion = [](std::int64_t length, int new_other, int old_other) {
        return std::max(static_cast<int>((length * new_other + old_other / 2) / old_other), 1);
    };
    const bool width_limits = std::int64_t{window.w} * canvas.h <= std::int64_t{window.h} * canvas.w;
    Size size = width_limits ? Size{window.w, in_proportion(canvas.h, window.w, canvas.w)}
                             : Size{in_proportion(canvas.w, window.h, canvas.h), window.h};
    const int whole = std::min(window.w / canvas.w, window.h / canvas.h);
    if (std::int64_t{whole} * canvas.w * 100 >= std::int64_t{size.w} * whole_scale_percent) {
        size = {whole * canvas.w, whole * canvas.h};
    }
    return {{(window.w - size.w) / 2, (window.h - size.h) / 2}, size};
}

void present(Pixels from, MutablePixels to, const PresentOptions& options) {
    if (to.size.w < 1) return;
    const Fit place = fit(from.size, to.size, options.enlarged);
    const Area picture = Area::of(place.corner, place.size);
    paint_borders(to, picture);
    if (picture.empty()) return;
    thread_local Scaler scaler;
    prepare_kernels();
    Pixel* corner = to.data + std::ptrdiff_t{place.corner.y} * to.stride + place.corner.x;
    scaler.scale(from, place.size, Area::of({}, place.size), {corner, place.size, to.stride}, options);
}

void Canvas::draw(const Canvas& other, Rect into) {
    if (&other == this) {
        draw(Canvas(other), into);
        return;
    }
    if (is_turned(view_) || other.view_.in_layer) {
        draw(other, into, Blend::alpha);
        return;
    }
    const Surface target = surface();
    const Area area = pixels_of(into, view_);
    const Area seen = area.within(target.clip);
    if (seen.empty()) return;
    const Pixels from = other.pixels();
    const Size size = area.size();
    const Area part{seen.start - area.start, seen.end - area.start};
    const Block to = target.block(seen);
    if (size == from.size) {
        kernels().blit[Mode::solid](to, from.data + part.start.y * from.stride + part.start.x, from.stride, {});
    } else if (size.w % from.size.w == 0 && size.h % from.size.h == 0) {
        enlarge(from, {size.w / from.size.w, size.h / from.size.h}, part.start, to);
    } else {
        thread_local Scaler scaler;
        scaler.scale(from, size, part, {to.pixels, seen.size(), to.stride}, {});
    }
}

}  // namespace upright

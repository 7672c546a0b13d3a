// Scaling a picture. Each new pixel is the mean of the old ones under it, weighted by area: when growing, that is the
// nearest pixel everywhere but on the edges between them.
#include <vector>

#include "draw/surface.hpp"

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

    /// For the new pixels from `start` up to `end`, when `old_length` becomes `new_length`.
    void plan(int old_length, int new_length, int start, int end) {
        const std::array request{old_length, new_length, start, end};
        if (request == planned_) return;
        planned_ = request;
        taps_.clear();
        weights_.clear();
        for (int i = start; i < end; ++i) add(std::int64_t{i} * old_length, old_length, new_length);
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
    void scale(Pixels from, Size size, Area part, const Block& to, const PresentOptions& options) {
        rows_.plan(from.size.h, size.h, part.start.y, part.end.y);
        columns_.plan(from.size.w, size.w, part.start.x, part.end.x);
        const bool growing = size.w >= from.size.w;
        if (growing) plan_stretch();
        narrow_.resize(from.size.w + 2 * slack);
        wide_.resize(to.w + slack);

        const bool scanlines = options.scanlines && size.h >= 2 * from.size.h;
        const Taps::Tap* shown = nullptr;
        int shown_light = 0;
        for (int y = 0; y < to.h; ++y) {
            const Taps::Tap& tap = rows_.all()[y];
            const int light = scanlines ? light_of_row(part.start.y + y, from.size.h, size.h) : whole_weight;
            const bool repeats = shown != nullptr && shown->first == tap.first && shown->count + tap.count == 2;
            if (!repeats || light != shown_light) {
                mix_rows(from, tap, light, options.order);
                if (growing) {
                    stretch_row(to.w);
                } else {
                    shrink_row();
                }
            }
            shown = &tap;
            shown_light = light;
            std::copy_n(wide_.data(), to.w, to.pixels + std::ptrdiff_t{y} * to.stride);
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

    void plan_stretch() {
        stretch_columns_.clear();
        stretch_weights_.clear();
        for (const Taps::Tap& tap : columns_.all()) {
            stretch_columns_.push_back(tap.first);
            stretch_weights_.push_back((whole_weight - *columns_.weights(tap)) * 0x10001U);
        }
        stretch_columns_.insert(stretch_columns_.end(), slack, columns_.all().back().first);
        stretch_weights_.insert(stretch_weights_.end(), slack, 0);
    }

    void mix_rows(Pixels from, const Taps::Tap& tap, int light, ChannelOrder order) {
        row_weights_.assign(rows_.weights(tap), rows_.weights(tap) + tap.count);
        for (std::uint16_t& weight : row_weights_) weight = static_cast<std::uint16_t>(weight * light / whole_weight);
        const RowMix mix{from.data + std::ptrdiff_t{tap.first} * from.stride, from.stride, row_weights_.data(),
                         tap.count, order == ChannelOrder::bgra};
        kernels()->mix_rows(narrow_.data(), from.size.w, mix);
    }

    void stretch_row(int width) {
        kernels()->stretch_row(wide_.data(), width, narrow_.data(), stretch_columns_.data(), stretch_weights_.data());
    }

    /// Sums all four channels at once, in 16 bits each.
    void shrink_row() {
        constexpr std::uint64_t channels = 0x00ff00ff00ff00ff;
        constexpr std::uint64_t half = 0x0080008000800080;
        Pixel* next = wide_.data();
        for (const Taps::Tap& tap : columns_.all()) {
            const std::uint16_t* weights = columns_.weights(tap);
            std::uint64_t sum = half;
            for (int i = 0; i < tap.count; ++i) {
                const std::uint64_t pixel = narrow_[tap.first + i];
                sum += (((pixel & 0x00ff00ff) | (pixel & 0xff00ff00) << 24)) * weights[i];
            }
            const std::uint64_t mean = (sum >> 8) & channels;
            *next++ = static_cast<Pixel>(mean | mean >> 24);
        }
    }

    Taps rows_;
    Taps columns_;
    std::vector<std::int32_t> stretch_columns_;
    std::vector<std::uint32_t> stretch_weights_;
    std::vector<std::uint16_t> row_weights_;
    std::vector<Pixel> narrow_;
    std::vector<Pixel> wide_;
};

void paint_borders(MutablePixels window, Area picture) {
    for (int y = 0; y < window.size.h; ++y) {
        Pixel* row = window.data + std::ptrdiff_t{y} * window.stride;
        const bool beside = y >= picture.start.y && y < picture.end.y;
        std::fill(row, row + (beside ? picture.start.x : window.size.w), alpha_bits);
        if (beside) std::fill(row + picture.end.x, row + window.size.w, alpha_bits);
    }
}

}  // namespace

Fit fit(Size canvas, Size window) {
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
    const Fit place = fit(from.size, to.size);
    const Area picture = Area::of(place.corner, place.size);
    paint_borders(to, picture);
    if (picture.empty()) return;
    thread_local Scaler scaler;
    const Surface window{to.data, to.stride, picture};
    scaler.scale(from, place.size, Area::of({}, place.size), window.block(picture), options);
}

void Canvas::draw(const Canvas& other, Rect into) {
    if (&other == this) {
        draw(Canvas(other), into);
        return;
    }
    const Surface target = surface();
    const Area area = Area::of(into + -origin());
    const Area seen = area.within(target.clip);
    if (seen.empty()) return;
    thread_local Scaler scaler;
    scaler.scale(other.pixels(), area.size(), {seen.start - area.start, seen.end - area.start}, target.block(seen), {});
}

}  // namespace upright

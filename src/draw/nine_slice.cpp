// Nine-slices. Columns and rows are sliced apart from each other, so the nine parts need no drawing one by one.
#include "draw/geometry.hpp"
#include "draw/shade.hpp"
#include "draw/slice_data.hpp"
#include "draw/stretch.hpp"

namespace upright {
namespace {

constexpr int largest_scale = 64;

/// One axis of a nine-slice.
class Bands {
public:
    /// The sprite's `length`, with borders `before` and `after`, has to fill `wanted` pixels.
    Bands(int length, int before, int after, int wanted, const NineSliceStyle& style)
        : length_(length),
          before_(before < 0 ? length / 3 : std::min(before, length)),
          after_(std::min(after < 0 ? length / 3 : after, length - before_)),
          wanted_(wanted),
          scale_(std::clamp(style.scale, 1, largest_scale)),
          tiled_(style.tiled),
          middle_{before_ * scale_, wanted - after_ * scale_} {
        // Borders that do not fit share the room in proportion.
        if (middle_.length() >= 0) return;
        middle_.start =
            static_cast<int>((std::int64_t{wanted} * before_ + (before_ + after_) / 2) / (before_ + after_));
        middle_.end = middle_.start;
    }

    /// The sprite's pixel at a place from 0 up to the wanted length.
    [[nodiscard]] int source(int place) const {
        if (place < middle_.start) return place / scale_;
        if (place >= middle_.end) return length_ - 1 - (wanted_ - 1 - place) / scale_;
        const int inner = length_ - before_ - after_;
        // With no middle, the pixel next to the cut fills the gap.
        if (inner == 0) return std::max(before_ - 1, 0);
        const std::int64_t offset = place - middle_.start;
        return before_ + static_cast<int>(tiled_ ? offset / scale_ % inner
                                                 : (2 * offset + 1) * inner / (std::int64_t{2} * middle_.length()));
    }

    /// Lists the offsets for `draw_gathered`. Only `tight` of the sprite has pixels, and they lie `step` apart.
    void list(Run places, Run tight, int step, std::int32_t* offsets) const {
        for (int place = places.start; place < places.end; ++place) {
            const int pixel = source(place);
            *offsets++ = pixel >= tight.start && pixel < tight.end ? (pixel - tight.start) * step : clear_offset;
        }
    }

private:
    int length_;
    int before_;
    int after_;
    int wanted_;
    int scale_;
    bool tiled_;
    Run middle_;
};

}  // namespace

void Canvas::nine_slice(const Sprite& sprite, Rect into, const NineSliceStyle& style) {
    if (view_.transformed) {
        NineSliceStyle plain = style;
        plain.blend = Blend::alpha;
        const Scope scope = unzoomed(into, style.blend);
        nine_slice(sprite, into, plain);
        return;
    }
    const Picture& picture = *sprite.prepared_;
    const Surface target = surface();
    const Area area = pixels_of(into, view_);
    const Area seen = area.within(target.clip);
    if (seen.empty() || picture.tight.empty()) return;

    const Area part{seen.start - area.start, seen.end - area.start};
    const Area tight = picture.tight;
    std::array<std::int32_t, max_image_side> columns;
    std::array<std::int32_t, max_image_side> rows;
    Bands(picture.size.w, style.border.left, style.border.right, area.size().w, style)
        .list({part.start.x, part.end.x}, {tight.start.x, tight.end.x}, 1, columns.data());
    Bands(picture.size.h, style.border.top, style.border.bottom, area.size().h, style)
        .list({part.start.y, part.end.y}, {tight.start.y, tight.end.y}, tight.size().w, rows.data());
    const Shade shade = shade_for(picture, {.tint = style.tint, .blend = style.blend}, view_);
    draw_gathered(picture, shade, target, seen, columns.data(), rows.data());
}

void Canvas::nine_slice(std::string_view art_name, Rect into, const NineSliceStyle& style) {
    const Sheet& panel = sheet(art_name);
    NineSliceStyle marked = style;
    const NineSliceStyle::Border given = style.border;
    const bool left_out = std::max({given.left, given.top, given.right, given.bottom}) < 0;
    if (const std::optional<Rect> center = left_out ? detail::SliceData::of(panel).center() : std::nullopt) {
        const Vec2 after = Vec2(panel.size()) - center->corner() - center->size();
        const auto width = [](float pixels) { return std::max(static_cast<int>(pixels), 0); };
        marked.border = {width(center->x), width(center->y), width(after.x), width(after.y)};
    }
    nine_slice(panel[0], into, marked);
}

}  // namespace upright

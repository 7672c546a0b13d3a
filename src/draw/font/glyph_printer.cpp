#include "draw/font/glyph_printer.hpp"

#include "draw/font/line_picture.hpp"
#include "draw/placing.hpp"
#include "draw/shade.hpp"
#include "draw/tint.hpp"

namespace upright {
namespace {

Area grown(Area area, int by) { return {area.start - Cell{by, by}, area.end + Cell{by, by}}; }
Area moved(Area area, Cell by) { return {area.start + by, area.end + by}; }

bool has_one_color(const TextStyle& style) {
    return style.outline.a == 0 && style.shadow.a == 0 && style.fade_to.a == 0;
}

}  // namespace

GlyphPrinter::GlyphPrinter(const Target& target, SizedFont& font, int scale, const TextStyle& style)
    : target_(target),
      font_(font),
      scale_(scale),
      style_(style),
      anchor_pixel_(snap(place_of(target.anchor, target.view))),
      visible_(target.view.transformed ? grown(Area::of(target.visible + -target.anchor), 1)
                                       : moved(target.surface.clip, Cell{} - anchor_pixel_)),
      reach_(4 * std::max(font.metrics().height, Glyph::rows)) {
    if (!font.has_colors()) return;
    style_.color = as_tint(style.color);
    style_.fade_to = as_tint(style.fade_to);
}

int GlyphPrinter::lowest() const { return visible_.end.y + reach_ * scale_; }

void GlyphPrinter::print(const TextLine& line, Cell corner) {
    const auto in_font_pixels = [&](Cell pixel) {
        return Cell{(pixel.x - corner.x) / scale_, (pixel.y - corner.y) / scale_};
    };
    const Area wanted =
        grown({in_font_pixels(visible_.start), in_font_pixels(visible_.end)}, 2 * LinePicture::margin + 1);
    const Area nearby = grown(wanted, reach_);
    if (nearby.start.y > 0) return;

    thread_local std::vector<PlacedLetter> letters;
    letters.clear();
    std::int64_t pen = 0;
    char32_t before = 0;
    for (std::string_view unread = line.text; !unread.empty() && pen < nearby.end.x;) {
        const char32_t character = take_character(unread);
        pen += font_.advance(before, character);
        before = character;
        if (pen < nearby.start.x) continue;
        const SizedFont::Letter& letter = font_.drawn(character);
        if (!letter.box.empty()) letters.push_back({&letter, static_cast<int>(pen - letter.advance)});
    }

    if (!target_.view.transformed && scale_ == 1 && has_one_color(style_)) {
        const Shade shade =
            shade_for({.mode = Mode::soft}, {.tint = style_.color, .blend = style_.blend}, target_.view);
        for (const PlacedLetter& placed : letters) blit(placed.letter->pixels(), moved(placed.box(), corner), shade);
        return;
    }
    thread_local LinePicture picture;
    picture.paint(letters, font_.metrics(), style_, wanted);
    const Area area = picture.area();
    if (area.empty()) return;
    draw(Picture::of({picture.pixels(), area.size(), area.size().w}, Mode::soft), corner + area.start * scale_);
}

void GlyphPrinter::blit(const Pixel* pixels, Area box, Shade shade) const {
    const Area placed = moved(box, anchor_pixel_);
    const Area seen = placed.within(target_.surface.clip);
    if (seen.empty()) return;
    const Cell cut = seen.start - placed.start;
    const int stride = box.size().w;
    kernels().blit[shade.mode](target_.surface.block(seen), pixels + cut.y * stride + cut.x, stride, shade.levels);
}

void GlyphPrinter::draw(const Picture& picture, Cell corner) const {
    const Shade shade = shade_for(picture, {.blend = style_.blend}, target_.view);
    const Vec2 size = Vec2(picture.size) * scale_;
    if (target_.view.transformed) {
        draw_into(picture, shade, target_.surface, target_.view, {target_.anchor + corner, size});
    } else if (scale_ > 1) {
        draw_into(picture, shade, target_.surface, {}, {anchor_pixel_ + corner, size});
    } else {
        blit(picture.pixels, Area::of(corner, picture.size), shade);
    }
}

}  // namespace upright

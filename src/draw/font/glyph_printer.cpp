#include "draw/font/glyph_printer.hpp"

#include "draw/font/line_picture.hpp"
#include "draw/tint.hpp"

namespace upright {
namespace {

Area grown(Area area, int by) { return {area.start - Cell{by, by}, area.end + Cell{by, by}}; }

bool is_plain(const TextStyle& style) {
    const bool has_kernel = style.blend == Blend::alpha || style.blend == Blend::add;
    return has_kernel && style.outline.a == 0 && style.shadow.a == 0 && style.fade_to.a == 0;
}

void blit_letters(const Surface& surface, std::span<const PlacedLetter> letters, Cell corner, Pixel tint) {
    const auto blit = kernels().blit[Mode::tinted];
    for (const PlacedLetter& placed : letters) {
        const Area box = Area::of(corner + placed.box().start, placed.box().size());
        const Area seen = box.within(surface.clip);
        if (seen.empty()) continue;
        const Cell cut = seen.start - box.start;
        blit(surface.block(seen), placed.letter->pixels() + cut.y * box.size().w + cut.x, box.size().w, {tint});
    }
}

}  // namespace

GlyphPrinter::GlyphPrinter(const Target& target, SizedFont& font, int scale, const TextStyle& style)
    : target_(target),
      font_(font),
      scale_(scale),
      style_(style),
      reach_(4 * std::max(font.metrics().height, Glyph::rows)) {
    if (target.surface) {
        visible_ = Area::of(target.surface->clip.start - target.anchor_pixel, target.surface->clip.size());
    } else {
        visible_ = grown(Area::of(target.canvas.visible() + -target.anchor), 1);
    }
    if (!font.has_colors()) return;
    style_.color = as_tint(style.color);
    style_.fade_to = as_tint(style.fade_to);
}

int GlyphPrinter::lowest() const { return visible_.end.y + reach_ * scale_; }

void GlyphPrinter::print(const TextLine& line, Cell corner) {
    const auto in_font_pixels = [&](Cell pixel) {
        return Cell{(pixel.x - corner.x) / scale_, (pixel.y - corner.y) / scale_};
    };
    const Area wanted = grown({in_font_pixels(visible_.start), in_font_pixels(visible_.end)}, LinePicture::margin + 1);
    const Area near = grown(wanted, reach_);
    if (near.start.y > 0) return;

    thread_local std::vector<PlacedLetter> letters;
    letters.clear();
    std::int64_t pen = 0;
    char32_t before = 0;
    for (std::string_view unread = line.text; !unread.empty() && pen < near.end.x;) {
        const char32_t character = take_character(unread);
        pen += font_.advance(before, character);
        before = character;
        if (pen < near.start.x) continue;
        const SizedFont::Letter& letter = font_.drawn(character);
        if (!letter.box.empty()) letters.push_back({&letter, static_cast<int>(pen - letter.advance)});
    }

    if (target_.surface && scale_ == 1 && is_plain(style_)) {
        blit_letters(*target_.surface, letters, target_.anchor_pixel + corner,
                     premultiplied(style_.color, style_.blend));
        return;
    }
    thread_local LinePicture picture;
    picture.paint(letters, font_.metrics(), style_, wanted);
    if (picture.area().empty()) return;
    detail::PreparedSprite& prepared = *target_.line_sprite.prepared;
    prepared.pixels = picture.pixels();
    prepared.size = picture.area().size();
    prepared.tight = Area::of({}, prepared.size);
    prepared.middle = Vec2(prepared.size) / 2;
    prepared.mode = Mode::soft;
    prepared.reach = length(prepared.middle);
    const Vec2 place = target_.anchor + Vec2(corner + picture.area().start * scale_);
    target_.canvas.draw(target_.line_sprite.sprite, place, {.blend = style_.blend, .scale = Vec2(scale_, scale_)});
}

}  // namespace upright

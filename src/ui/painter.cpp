#include <upright/ui/painter.hpp>

#include <algorithm>
#include <upright/draw/art.hpp>
#include <upright/ui/typing.hpp>

namespace upright {
Files icon_files();
}

namespace upright::ui {
namespace {

const Art& icons() {
    static const Art art(icon_files());
    return art;
}

}  // namespace

void Painter::plate(Rect area, Color face, Color border) {
    fill(area.grown(-1), face);
    fill({area.x + 1, area.y, area.w - 2, 1}, border);
    fill({area.x + 1, area.bottom() - 1, area.w - 2, 1}, border);
    fill({area.x, area.y + 1, 1, area.h - 2}, border);
    fill({area.right() - 1, area.y + 1, 1, area.h - 2}, border);
}

void Painter::meter(Rect area, float part, Color filled, Color empty) {
    fill(area, empty);
    fill(left_part(area, std::round(area.w * std::clamp(part, 0.f, 1.f))), filled);
}

void Painter::icon(std::string_view name, Vec2 center, Color color, int scale) {
    const Sheet& sheet = icons()[name];
    const Vec2 corner = cell_of(center - Vec2(sheet.size()) * scale / 2);
    canvas_.draw(sheet, corner * zoom_, {.tint = color, .scale = Vec2(scale, scale) * zoom_});
}

void Painter::text(std::string_view words, Vec2 top, TextStyle style) {
    style.scale *= zoom_;
    style.wrap *= zoom_;
    canvas_.text(words, Vec2(cell_of(top)) * zoom_, style);
}

Size Painter::measure(std::string_view words, const TextStyle& style) const { return canvas_.measure(words, style); }

void Painter::label(std::string_view words, Rect area, const TextStyle& style) {
    std::string shortened;
    if (measure(words, style).w > area.w) {
        // No label has room for more, and trying each length of a very long text would be slow.
        constexpr std::size_t most_bytes = 400;
        shortened = words.substr(0, most_bytes);
        do {
            drop_last_character(shortened);
        } while (!shortened.empty() && measure(shortened + "..", style).w > area.w);
        words = shortened += "..";
    }
    const float share = static_cast<int>(style.align) / 2.f;
    text(words, {area.x + area.w * share, area.center().y - measure("A", style).h / 2.f}, style);
}

void Painter::paragraph(std::string_view words, Rect area, Color color) {
    const TextStyle style{.color = color, .align = Align::center, .wrap = static_cast<int>(area.w)};
    const float top = area.y + std::max(0.f, (area.h - measure(words, style).h) / 2);
    const auto scope = clipped(area);
    text(words, {area.center().x, top}, style);
}

}  // namespace upright::ui

#include <upright/kit/panels.hpp>

namespace upright {
namespace {

constexpr float opening_ticks = 10;

}  // namespace

void draw_banner(Canvas& canvas, Rect across, float y, const Banner& banner) {
    const float open = std::clamp(std::min(banner.age, banner.life - banner.age) / opening_ticks, 0.f, 1.f);
    if (open == 0) return;
    TextStyle large{
        .align = Align::center, .scale = 2, .font = Font::bold, .shadow = colors::black, .fade_to = banner.color};
    if (canvas.measure(banner.title, large).w > across.w) large.scale = 1;
    const TextStyle small{.color = colors::mist, .align = Align::center, .wrap = static_cast<int>(across.w) - 16};
    // Chinese and Japanese are taller than the bold capitals, about the same middle.
    const float extra = std::ranges::any_of(banner.title, [](unsigned char byte) { return byte >= 0xe3; }) ? 5 : 0;
    const float height = 32.f + 2 * extra + (banner.line.empty() ? 0 : canvas.measure(banner.line, small).h + 4);
    const Rect band = Rect::around({across.center().x, y}, {across.w, height * open});
    const auto scope = canvas.clipped(band);
    canvas.fill(band, colors::black.with_alpha(0.78f));
    for (const float edge : {band.y, band.bottom() - 1}) canvas.fill(Rect{band.x, edge, band.w, 1}, banner.color);
    canvas.text(banner.title, {band.center().x, y - height / 2 + 8 + extra}, large);
    canvas.text(banner.line, {band.center().x, y - height / 2 + 30 + 2 * extra}, small);
}

void draw_panel(Canvas& canvas, Rect area, Color accent) {
    canvas.gradient(area, colors::black, mix(colors::night, accent, 0.1f));
    canvas.outline(area, colors::black);
    canvas.outline(area.grown(-1), mix(colors::ink, accent, 0.3f));
}

void draw_stat(Canvas& canvas, Vec2 top, std::string_view label, ScoreValue value, Color color) {
    canvas.text(label, top, {.color = colors::silver, .align = Align::center});
    canvas.text(fmt::format("{}", value), top + Vec2(0, 16),
                {.color = color, .align = Align::center, .font = Font::bold, .shadow = colors::black});
}

void draw_meter(Canvas& canvas, Rect area, float part, Color color) {
    canvas.fill(area.grown(1), colors::black);
    canvas.fill(area, colors::ink);
    canvas.gradient({area.corner(), {std::ceil(area.w * std::clamp(part, 0.f, 1.f)), area.h}},
                    mix(color, colors::white, 0.5f), color);
}

void draw_count(Canvas& canvas, const Sprite& icon, Vec2 middle, int count, int most) {
    const float pitch = icon.size().w + 1.f;
    if (count > most) {
        canvas.draw(icon, middle - Vec2(pitch / 2 + 2, 0), {.centered = true});
        canvas.text(fmt::format("×{}", count), middle - Vec2(0, 3), {.font = Font::bold, .shadow = colors::black});
        return;
    }
    for (int i = 0; i < count; ++i)
        canvas.draw(icon, middle + Vec2(pitch * (i - (count - 1) / 2.f), 0), {.centered = true});
}

}  // namespace upright

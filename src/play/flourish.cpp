#include <upright/play/flourish.hpp>
#include <upright/play/helpers.hpp>
#include <upright/sound/stock.hpp>

namespace upright {
namespace {

constexpr int popup_life = 45;
constexpr float opening_ticks = 10;

}  // namespace

void explode(Tick& tick, Vec2 at, float radius, Color debris) {
    const int size = static_cast<int>(radius);
    const float speed = 0.4f + radius / 16;
    tick.burst(at, {.count = 3 + size / 4,
                    .color = colors::slate.with_alpha(0.7f),
                    .speed = speed * 0.6f,
                    .size = std::min(radius * 0.8f, 26.f),
                    .gravity = -0.012f,
                    .life = 30 + size,
                    .look = Look::smoke});
    tick.burst(at, {.count = 5 + size / 2,
                    .color = colors::amber,
                    .fade_to = colors::crimson,
                    .speed = speed,
                    .size = std::min(radius * 0.9f, 22.f),
                    .drag = 0.08f,
                    .life = 18 + size / 2,
                    .look = Look::disc});
    tick.burst(at, {.count = 3,
                    .color = colors::white,
                    .fade_to = colors::yellow,
                    .speed = speed * 0.4f,
                    .size = radius * 1.1f,
                    .life = 9 + size / 4,
                    .look = Look::disc});
    tick.burst(at, {.count = 4 + size / 2, .color = debris, .speed = speed * 2.4f, .size = 3, .life = 26 + size / 2});
    if (radius < 14) return;
    tick.burst(
        at,
        {.color = colors::white.with_alpha(0.8f), .speed = speed * 2.2f, .size = 2, .life = 18, .look = Look::ring});
    tick.burst(
        at,
        {.count = size, .color = colors::yellow, .speed = speed * 3.5f, .size = 1, .life = 24, .look = Look::spark});
}

void sparkle(Tick& tick, Vec2 at, Color color, int count) {
    tick.burst(at,
               {.count = count, .color = color, .speed = 2, .size = 1, .drag = 0.1f, .life = 16, .look = Look::spark});
}

void fireworks(Tick& tick, Rect sky) {
    if (!tick.every(17)) return;
    Random random(tick.number());
    const Vec2 at = random.inside(sky);
    const Color color =
        random.pick(std::array{colors::yellow, colors::pink, colors::cyan, colors::lime, colors::salmon});
    tick.burst(at, {.count = 70,
                    .color = color,
                    .speed = 2.6f,
                    .size = 2,
                    .gravity = 0.012f,
                    .drag = 0.035f,
                    .life = 70,
                    .look = Look::spark});
    tick.play(sounds::hit, {.volume = 0.4f, .pitch = random.between(0.5f, 0.9f)});
}

void play_at(Tick& tick, std::string_view sound, Vec2 place, float pitch) {
    tick.play(sound, {.pitch = pitch, .pan = (place.x - 320) / 480});
}

void Popups::step() {
    update_all(popups_, [](Popup& popup) { return ++popup.age < popup_life; });
}

void Popups::draw(Canvas& canvas) const {
    for (const Popup& popup : popups_) {
        const float left = 1 - static_cast<float>(popup.age) / popup_life;
        const float strength = std::min(1.f, left * 4);
        canvas.text(fmt::format("{}", popup.points), popup.at - Vec2(0, 16 - 12 * left * left),
                    {.color = popup.color.with_alpha(strength),
                     .align = Align::center,
                     .font = Font::small,
                     .outline = colors::black.with_alpha(strength)});
    }
}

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
        return canvas.text(fmt::format("×{}", count), middle - Vec2(0, 3),
                           {.font = Font::bold, .shadow = colors::black});
    }
    for (int i = 0; i < count; ++i)
        canvas.draw(icon, middle + Vec2(pitch * (i - (count - 1) / 2.f), 0), {.centered = true});
}

}  // namespace upright

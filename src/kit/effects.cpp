#include <upright/kit/effects.hpp>
#include <upright/kit/lists.hpp>
#include <upright/sound/stock.hpp>

namespace upright {
namespace {

constexpr int popup_life = 45;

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

}  // namespace upright

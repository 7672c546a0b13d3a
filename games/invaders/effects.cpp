#include "effects.hpp"

#include <upright/sound/stock.hpp>

namespace invaders {

Color color_of(Kind kind) {
    using namespace colors;
    return of(std::array{green, magenta, cyan, orange, blue, yellow, red, salmon, mist, yellow}, kind);
}

Color color_of(Gift gift) {
    using namespace colors;
    return of(std::array{yellow, cyan, orange, sky, lime, mist, pink}, gift);
}

namespace effects {
namespace {

constexpr Angle upwards{-90};

void ring(Tick& tick, Vec2 at, Color color, float speed) {
    tick.burst(at, {.color = color, .speed = speed, .size = 2, .life = 16, .look = Look::ring});
}

}  // namespace

void fired(Tick& tick, const Shot& shot) {
    const bool heavy = shot.weapon == Gift::lance || shot.weapon == Gift::nova;
    play_at(tick, heavy ? sounds::laser : "cannon", shot.position);
    tick.burst(shot.position, {.count = 4,
                               .color = colors::cyan,
                               .size = 1,
                               .life = 8,
                               .direction = upwards,
                               .spread = degrees(80),
                               .look = Look::spark});
}

void pulse(Tick& tick, Vec2 at) {
    play_at(tick, "pulse", at);
    tick.flash(colors::cyan.with_alpha(0.25f));
    tick.shake(3);
}

void chain_grew(Tick& tick, int level) { tick.play("chain", {.pitch = 1 + level / 8.f}); }

void picked_up(Tick& tick, Gift gift, Vec2 at) {
    play_at(tick, sounds::power_up, at);
    ring(tick, at, color_of(gift), 3);
    sparkle(tick, at, color_of(gift), 20);
}

void cannon_lost(Tick& tick, Vec2 at) {
    play_at(tick, sounds::blast, at);
    explode(tick, at, 26, colors::sky);
    tick.shake(7);
    tick.flash(colors::red.with_alpha(0.25f));
}

void cannon_back(Tick& tick, Vec2 at) {
    play_at(tick, "warp", at, 1.5f);
    ring(tick, at, colors::sky, 2);
}

void heartbeat(Tick& tick, int beat) {
    tick.play("heart", {.pitch = std::array{1.f, 1.335f, 1.189f, 0.891f}[beat % 4]});
}

void dropped(Tick& tick, const Bomb& bomb) {
    play_at(tick, "drop", bomb.position, 1 + static_cast<int>(bomb.kind) / 4.f);
}

void alien_killed(Tick& tick, const Alien& alien, int level) {
    const Color color = color_of(alien.kind);
    play_at(tick, "splat", alien.position, 1 + level / 9.f);
    tick.burst(alien.position, {.count = 16, .color = color, .speed = 2.4f, .size = 4, .gravity = 0.03f, .life = 30});
    tick.burst(alien.position,
               {.count = 3, .fade_to = color, .speed = 0.8f, .size = 17, .life = 10, .look = Look::disc});
    ring(tick, alien.position, color, 1.6f);
}

void shield_broken(Tick& tick, Vec2 at) {
    play_at(tick, "shatter", at);
    sparkle(tick, at, colors::sky, 18);
    ring(tick, at, colors::sky, 2);
}

void saucer_hum(Tick& tick, float x) {
    if (tick.every(14)) play_at(tick, "saucer", {x, 0});
}

void saucer_killed(Tick& tick, Vec2 at) {
    play_at(tick, sounds::explosion, at);
    explode(tick, at, 18, colors::red);
    tick.shake(2);
}

void fizzle(Tick& tick, Vec2 at) { sparkle(tick, at, colors::mist, 5); }

void parried(Tick& tick, Vec2 at) {
    play_at(tick, "parry", at);
    sparkle(tick, at, colors::yellow, 12);
}

void crumble(Tick& tick, Vec2 at) {
    play_at(tick, "crumble", at);
    tick.burst(at, {.count = 8, .color = colors::green, .speed = 1.5f, .gravity = 0.08f, .life = 26});
}

void landed(Tick& tick, Vec2 at) {
    tick.burst(at, {.count = 6,
                    .color = colors::amber,
                    .gravity = 0.08f,
                    .life = 18,
                    .direction = upwards,
                    .spread = degrees(130)});
}

void blast(Tick& tick, Circle area) {
    play_at(tick, sounds::explosion, area.center);
    explode(tick, area.center, area.radius / 2, colors::salmon);
    tick.shake(2);
}

void strike(Tick& tick, bool beam, Vec2 at) {
    play_at(tick, beam ? "beam" : "dive", at, beam ? 1 : 0.5f);
    tick.shake(3);
}

void slam(Tick& tick, float x) {
    play_at(tick, sounds::explosion, {x, 0}, 0.7f);
    explode(tick, {x, field.bottom()}, 24, colors::tan);
    tick.shake(8);
}

void boss_hit(Tick& tick, Vec2 at, bool core) {
    play_at(tick, core ? sounds::hit : "parry", at, core ? 1 : 0.5f);
    core ? explode(tick, at, 7) : sparkle(tick, at, colors::amber);
}

void phase_over(Tick& tick, Rect boss) {
    play_at(tick, sounds::blast, boss.center());
    explode(tick, boss.center(), 36);
    tick.flash(colors::white.with_alpha(0.35f));
    tick.shake(6);
}

void boss_burning(Tick& tick, Rect boss, int ticks_left) {
    if (ticks_left == 1) {
        phase_over(tick, boss);
        explode(tick, boss.center(), 70);
    } else if (ticks_left % 9 == 0) {
        const Vec2 at = Random(ticks_left).inside(boss);
        play_at(tick, sounds::explosion, at, 1.3f);
        explode(tick, at, 16);
        tick.shake(3);
    }
}

}  // namespace effects
}  // namespace invaders

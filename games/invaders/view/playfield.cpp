#include "invaders/view/playfield.hpp"

#include <upright/kit/outlines.hpp>

#include "invaders/view/colors.hpp"
#include "invaders/view/scenery.hpp"

namespace upright::invaders {
namespace {

constexpr float arrival_ticks = 12;
// How long each frame of an animation is shown.
constexpr int boss_frame_ticks = 10;
constexpr int saucer_frame_ticks = 6;
constexpr int bomb_frame_ticks = 5;
/// A cannon's tracks move on by a frame in this many pixels.
constexpr float track_frame_pixels = 3;
constexpr int most_recoil = 3;
/// The boss's core has these colours in its first, second and later phases.
constexpr std::array core_colors{colors::amber, colors::orange, colors::red};

/// Gives -1 and 1 in turn, for two ticks each.
int tremble(int ticks) { return ticks / 2 % 2 == 0 ? -1 : 1; }

void draw_bunker(Canvas& canvas, const Mask& wall) {
    const auto color_at = [&](Cell pixel) {
        if (!wall.solid(pixel)) return colors::clear;
        if (!wall.solid(pixel + Cell{0, -1})) return colors::lime;
        if (!wall.solid(pixel + Cell{0, 1}) || !wall.solid(pixel + Cell{1, 0})) return colors::pine;
        if (pixel.y % 6 == 5) return mix(colors::forest, colors::pine, 0.5f);
        return mix(colors::green, colors::forest, static_cast<float>(pixel.y) / bunker_size.h);
    };
    // Each run of one colour is a single fill.
    for (int y = 0; y < wall.size().h; ++y) {
        int x = 0;
        while (x < wall.size().w) {
            const Color color = color_at({x, y});
            int end = x + 1;
            while (end < wall.size().w && color_at({end, y}) == color) ++end;
            if (color.a != 0) canvas.fill(Rect{wall.position + Vec2(x, y), {end - x, 1}}, color);
            x = end;
        }
    }
}

void draw_alien(Canvas& canvas, const Rules& rules, const Alien& alien) {
    if (alien.age < 0) return;
    const Sprite& sprite = canvas.sheet(entry_for(alien_names, alien.kind))[alien.steps];
    const float arrived = alien.age / arrival_ticks;
    Style style{.centered = true};
    if (arrived < 1 && alien.in_squad()) {
        style.flash = colors::white.with_alpha(1 - arrived);
        style.scale = {arrived + 0.1f, 2 - arrived};
    } else if (!alien.solid(rules.tuning())) {
        style.tint = opacity(0.22f);
    } else if (rules.fleet().frozen() > 0) {
        style.flash = colors::sky.with_alpha(0.55f);
    } else if (alien.windup > 0 || alien.immunity > 0) {
        style.flash = colors::white.with_alpha(0.5f);
    }
    if (alien.flight == Flight::diving) style.rotation = degrees(alien.velocity.x * -14);
    canvas.draw(sprite, alien.position + Vec2(alien.windup > 0 ? tremble(alien.windup) : 0, 0), style);
    if (alien.windup > 0) {
        canvas.outline(Circle{alien.position, 13.f + alien.windup / 3.f}, color_of(alien.kind).with_alpha(0.7f));
    }
    if (alien.shielded()) {
        const Oval bubble{alien.box().grown(3)};
        canvas.fill(bubble, colors::blue.with_alpha(0.2f), Blend::add);
        canvas.outline(bubble, colors::sky.with_alpha(0.8f));
    }
}

void draw_warning(Canvas& canvas, Rect column, int age) {
    constexpr int dashes_apart = 16;
    canvas.fill(column, colors::red.with_alpha(0.16f));
    for (int y = age % dashes_apart; y < column.h; y += dashes_apart) {
        for (const float x : {column.x, column.right() - 1}) canvas.fill(Rect{x, column.y + y, 1, 9}, colors::salmon);
    }
    canvas.draw("warning", {column.center().x, cannon_y - 26}, {.centered = true});
}

void draw_beam(Canvas& canvas, Rect column, int age) {
    const float throb = sin(degrees(age * 40));
    canvas.fill(column.grown(3 + throb), colors::crimson.with_alpha(0.5f), Blend::add);
    canvas.fill(column, colors::salmon);
    canvas.fill(Rect::around(column.center(), {column.w * 0.55f + throb * 2, column.h}), colors::white);
    canvas.glow({{column.center().x, field.bottom()}, 44}, colors::orange);
}

void draw_strike(Canvas& canvas, const Boss& boss, int age) {
    const Strike& strike = *boss.state().strike;
    for (const float gun : strike.attack->guns) {
        if (strike.age < 0) {
            draw_warning(canvas, boss.strike_column(gun), age);
        } else if (!strike.is_ram()) {
            draw_beam(canvas, boss.strike_column(gun), age);
        }
    }
}

void draw_boss(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const Boss& boss = *rules.boss();
    const BossState& state = boss.state();
    const int age = rules.age();
    if (state.strike) draw_strike(canvas, boss, age);
    const Sprite& sprite = canvas.sheet(boss_names[boss.spec().look])[age / boss_frame_ticks];
    if (state.stagger > 0 || rules.phase().is(Phase::wreck)) {
        canvas.draw(sprite, state.position + Vec2(2 * tremble(age), 0),
                    {.flash = colors::black.with_alpha(0.35f), .centered = true});
        return;
    }
    canvas.draw(sprite, state.position,
                {.flash = colors::white.with_alpha(effects.boss_flashes() ? 0.2f : 0), .centered = true});
    const Color heat = core_colors[std::min<std::size_t>(state.phase, core_colors.size() - 1)];
    const float throb = sin(degrees(age * (4 + 3 * state.phase)));
    canvas.glow({state.position + Vec2(0, 10), 20 + 4 * throb}, heat.with_alpha(0.6f));
}

void draw_cannon(Canvas& canvas, const Rules& rules, int player) {
    const Cannon& cannon = rules.cannons()[player];
    if (!cannon.active()) return;
    const Vec2 at = cannon.position();
    const int since_shot = rules.content().mode_tuning.reload - cannon.reload;
    const int recoil = std::clamp(most_recoil + 1 - since_shot, 0, most_recoil);
    const Style style{.tint = opacity(cannon.grace > 0 ? 0.6f + 0.3f * sin(degrees(rules.age() * 18)) : 1),
                      .centered = true};
    const int track_frame = static_cast<int>(cannon.x / track_frame_pixels);
    canvas.draw("barrel", at + Vec2(0, recoil - 7), style);
    canvas.draw(canvas.sheet(player == 0 ? "cannon" : "partner")[track_frame], at + Vec2(0, 3), style);
    if (cannon.weapon) canvas.glow({at - Vec2(0, 11), 10}, color_of(*cannon.weapon));
    if (cannon.shield) canvas.outline(Circle{at + Vec2(0, 2), 19}, colors::sky.with_alpha(0.8f), 2);
    if (rules.cannons().size() > 1) {
        canvas.text(player == 0 ? "1P" : "2P", at + Vec2(0, 16), {.align = Align::center, .font = Font::small});
    }
}

void draw_pickup(Canvas& canvas, const Pickup& pickup, int age) {
    const Color color = color_of(pickup.kind);
    canvas.glow({pickup.position, 20 + 3 * sin(degrees(age * 8))}, color.with_alpha(0.5f));
    canvas.draw("capsule", pickup.position, {.tint = color, .centered = true});
    canvas.draw(canvas.sheet("gifts")[static_cast<int>(pickup.kind)], pickup.position, {.centered = true});
}

void draw_shot(Canvas& canvas, const Shot& shot) {
    // The sheet has the plain shot, and then one for each weapon.
    const int frame = shot.weapon ? 1 + static_cast<int>(*shot.weapon) : 0;
    canvas.glow({shot.position, 11}, colors::blue.with_alpha(0.6f));
    canvas.draw(canvas.sheet("shots")[frame], shot.position, {.centered = true});
}

void draw_bomb(Canvas& canvas, const Bomb& bomb) {
    const Angle lean = bomb.kind == BombKind::dart ? angle_of(bomb.velocity) - straight_down : Angle();
    canvas.glow({bomb.position, 12}, colors::crimson.with_alpha(0.7f));
    canvas.draw(canvas.sheet(entry_for(bomb_names, bomb.kind))[bomb.age / bomb_frame_ticks], bomb.position,
                {.centered = true, .rotation = lean});
}

}  // namespace

void draw_playfield(Canvas& canvas, const Rules& rules, const Effects& effects) {
    canvas.set_clip({field.x, 0, field.w, canvas.size().h});
    draw_scenery(canvas, rules.wave().scene, rules.age());
    for (const Mask& wall : rules.bunkers().walls()) draw_bunker(canvas, wall);
    if (rules.boss()) draw_boss(canvas, rules, effects);
    for (const Alien& alien : rules.fleet().aliens()) draw_alien(canvas, rules, alien);
    if (rules.saucer().flying()) {
        canvas.draw(canvas.sheet("saucer")[rules.age() / saucer_frame_ticks], rules.saucer().box().center(),
                    {.centered = true});
    }
    for (const Pickup& pickup : rules.pickups()) draw_pickup(canvas, pickup, rules.age());
    for (const Shot& shot : rules.weapons().shots()) draw_shot(canvas, shot);
    for (int player = 0; player < std::ssize(rules.cannons()); ++player) draw_cannon(canvas, rules, player);
    for (const Pulse& pulse : rules.weapons().pulses()) {
        canvas.outline(pulse.area, colors::teal.with_alpha(0.4f), 14, Blend::add);
        canvas.outline(pulse.area, colors::cyan, 2);
    }
    effects.popups().draw(canvas);
    // Bombs are drawn last, so that nothing hides them.
    for (const Bomb& bomb : rules.bombs()) draw_bomb(canvas, bomb);
}

void draw_hitboxes(Canvas& canvas, const Rules& rules) {
    draw_outline(canvas, rules.bunkers().walls());
    for (const Cannon& cannon : rules.cannons()) draw_outline(canvas, cannon.box());
    for (const Shot& shot : rules.weapons().shots()) draw_outline(canvas, shot.box());
    for (const Pickup& pickup : rules.pickups()) draw_outline(canvas, pickup.box());
    for (const Alien& alien : rules.fleet().aliens()) draw_outline(canvas, alien.box(), colors::red);
    for (const Bomb& bomb : rules.bombs()) draw_outline(canvas, bomb.box(), colors::red);
    if (rules.saucer().flying()) draw_outline(canvas, rules.saucer().box(), colors::red);
    if (rules.boss()) draw_outline(canvas, rules.boss()->box(), colors::red);
}

}  // namespace upright::invaders

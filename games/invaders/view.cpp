// The field of play, from back to front.
#include <upright/kit/outlines.hpp>

#include "effects.hpp"
#include "scenery.hpp"

namespace invaders {
namespace {

constexpr float arrival_ticks = 12;

void draw_bunker(Canvas& canvas, const Mask& wall) {
    const auto color_at = [&](Cell pixel) {
        if (!wall.solid(pixel)) return colors::clear;
        if (!wall.solid(pixel + Cell{0, -1})) return colors::lime;
        if (!wall.solid(pixel + Cell{0, 1}) || !wall.solid(pixel + Cell{1, 0})) return colors::pine;
        if (pixel.y % 6 == 5) return mix(colors::forest, colors::pine, 0.5f);
        return mix(colors::green, colors::forest, static_cast<float>(pixel.y) / bunker_size.h);
    };
    for (int y = 0; y < wall.size().h; ++y) {
        for (int x = 0, end = 1; x < wall.size().w; x = end++) {
            const Color color = color_at({x, y});
            while (end < wall.size().w && color_at({end, y}) == color) ++end;
            if (color.a != 0) canvas.fill(Rect{wall.position + Vec2(x, y), {end - x, 1}}, color);
        }
    }
}

void draw_alien(Canvas& canvas, const Invaders& game, const Alien& alien) {
    if (alien.age < 0) return;
    const Sprite& sprite = canvas.sheet(of(kind_names, alien.kind))[alien.steps];
    Style style{.centered = true};
    if (const float arrived = alien.age / arrival_ticks; arrived < 1 && alien.squad != Alien::loose) {
        style = {
            .flash = colors::white.with_alpha(1 - arrived), .centered = true, .scale = {arrived + 0.1f, 2 - arrived}};
    } else if (!alien.solid(game.tuning())) {
        style.tint = opacity(0.22f);
    } else if (game.frozen > 0) {
        style.flash = colors::sky.with_alpha(0.55f);
    } else if (alien.windup > 0 || alien.reeling > 0) {
        style.flash = colors::white.with_alpha(0.5f);
    }
    if (alien.flight == Flight::diving) style.rotation = degrees(alien.velocity.x * -14);
    canvas.draw(sprite, alien.position + Vec2(alien.windup > 0 ? alien.windup / 2 % 2 * 2 - 1 : 0, 0), style);
    if (alien.windup > 0)
        canvas.outline(Circle{alien.position, 13.f + alien.windup / 3.f}, color_of(alien.kind).with_alpha(0.7f));
    if (alien.shielded()) {
        const Oval bubble{alien.box().grown(3)};
        canvas.fill(bubble, colors::blue.with_alpha(0.2f), Blend::add);
        canvas.outline(bubble, colors::sky.with_alpha(0.8f));
    }
}

void draw_strike(Canvas& canvas, const Invaders& game, const Strike& strike) {
    for (const float gun : strike.attack->guns) {
        const Rect column = game.column_of(strike, gun);
        if (strike.age < 0) {
            canvas.fill(column, colors::red.with_alpha(0.16f));
            for (int y = game.age % 16; y < column.h; y += 16) {
                for (const float x : {column.x, column.right() - 1})
                    canvas.fill(Rect{x, column.y + y, 1, 9}, colors::salmon);
            }
            canvas.draw("warning", {column.center().x, cannon_y - 26}, {.centered = true});
        } else if (strike.attack->move == Move::beam) {
            const float throb = sin(degrees(game.age * 40));
            canvas.fill(column.grown(3 + throb), colors::crimson.with_alpha(0.5f), Blend::add);
            canvas.fill(column, colors::salmon);
            canvas.fill(Rect::around(column.center(), {column.w * 0.55f + throb * 2, column.h}), colors::white);
            canvas.glow({{column.center().x, field.bottom()}, 44}, colors::orange);
        }
    }
}

void draw_boss(Canvas& canvas, const Invaders& game) {
    const Boss& boss = *game.boss;
    if (boss.strike) draw_strike(canvas, game, *boss.strike);
    const bool shaken = boss.stagger > 0 || game.stage == Stage::wreck;
    const Vec2 at = boss.position + Vec2(shaken ? game.age / 2 % 2 * 4 - 2 : 0, 0);
    const Color flash =
        shaken ? colors::black.with_alpha(0.35f) : colors::white.with_alpha(boss.reeling > 0 ? 0.2f : 0);
    canvas.draw(canvas.sheet(boss_names[game.wave().boss->look])[game.age / 10], at,
                {.flash = flash, .centered = true});
    const Color heat = std::array{colors::amber, colors::orange, colors::red}[std::min(boss.phase, 2)];
    if (!shaken)
        canvas.glow({at + Vec2(0, 10), 20 + 4 * sin(degrees(game.age * (4 + 3 * boss.phase)))}, heat.with_alpha(0.6f));
}

void draw_cannon(Canvas& canvas, const Invaders& game, int player) {
    const Cannon& cannon = game.cannons[player];
    if (!cannon.active()) return;
    const Vec2 at{cannon.x, cannon_y};
    const int recoil = std::clamp(cannon.reload - game.content->reload + 4, 0, 3);
    const Style style{.tint = opacity(cannon.grace > 0 ? 0.6f + 0.3f * sin(degrees(game.age * 18)) : 1),
                      .centered = true};
    canvas.draw("barrel", at + Vec2(0, recoil - 7), style);
    canvas.draw(canvas.sheet(player == 0 ? "cannon" : "partner")[static_cast<int>(cannon.x / 3)], at + Vec2(0, 3),
                style);
    if (cannon.weapon) canvas.glow({at - Vec2(0, 11), 10}, color_of(*cannon.weapon));
    if (cannon.shield) canvas.outline(Circle{at + Vec2(0, 2), 19}, colors::sky.with_alpha(0.8f), 2);
    if (game.cannons.size() > 1)
        canvas.text(player == 0 ? "1P" : "2P", at + Vec2(0, 16), {.align = Align::center, .font = Font::small});
}

}  // namespace

void Invaders::draw(Canvas& canvas) const {
    canvas.set_clip({field.x, 0, field.w, canvas.size().h});
    draw_scenery(canvas, wave().scene, age);
    for (const Mask& wall : bunkers.walls) draw_bunker(canvas, wall);
    if (boss) draw_boss(canvas, *this);
    for (const Alien& alien : fleet.aliens) draw_alien(canvas, *this, alien);
    if (saucer) canvas.draw(canvas.sheet("saucer")[age / 6], saucer->box().center(), {.centered = true});
    for (const Pickup& pickup : pickups) {
        canvas.glow({pickup.position, 20 + 3 * sin(degrees(age * 8))}, color_of(pickup.gift).with_alpha(0.5f));
        canvas.draw("capsule", pickup.position, {.tint = color_of(pickup.gift), .centered = true});
        canvas.draw(canvas.sheet("gifts")[static_cast<int>(pickup.gift)], pickup.position, {.centered = true});
    }
    for (const Shot& shot : shots) {
        canvas.glow({shot.position, 11}, colors::blue.with_alpha(0.6f));
        canvas.draw(canvas.sheet("shots")[shot.weapon ? 1 + static_cast<int>(*shot.weapon) : 0], shot.position,
                    {.centered = true});
    }
    for (int player = 0; player < std::ssize(cannons); ++player) draw_cannon(canvas, *this, player);
    for (const Pulse& pulse : pulses) {
        canvas.outline(pulse.area, colors::teal.with_alpha(0.4f), 14, Blend::add);
        canvas.outline(pulse.area, colors::cyan, 2);
    }
    popups.draw(canvas);
    for (const Bomb& bomb : bombs) {
        const Angle lean = bomb.kind == BombKind::dart ? angle_of(bomb.velocity) - degrees(90) : Angle();
        canvas.glow({bomb.position, 12}, colors::crimson.with_alpha(0.7f));
        canvas.draw(canvas.sheet(of(bomb_names, bomb.kind))[bomb.age / 5], bomb.position,
                    {.centered = true, .rotation = lean});
    }
}

void Invaders::hitboxes(Canvas& canvas) const {
    draw_outline(canvas, bunkers.walls);
    for (const Cannon& cannon : cannons) draw_outline(canvas, cannon.box());
    for (const Shot& shot : shots) draw_outline(canvas, shot.box());
    for (const Pickup& pickup : pickups) draw_outline(canvas, pickup.box());
    for (const Alien& alien : fleet.aliens) draw_outline(canvas, alien.box(), colors::red);
    for (const Bomb& bomb : bombs) draw_outline(canvas, box_of(bomb), colors::red);
    if (saucer) draw_outline(canvas, saucer->box(), colors::red);
    if (boss) draw_outline(canvas, boss_box(), colors::red);
}

}  // namespace invaders

// What can hit a ship, and the hitboxes that it must miss.
#include <upright/kit/outlines.hpp>

#include "barrage/view/view.hpp"

namespace upright::barrage {
namespace {

/// Marks the column up which an enemy is about to come from behind.
void draw_warning(Canvas& canvas, float x, int age) {
    constexpr Vec2 glow_size{20, 90};
    const Rect glow{{x - glow_size.x / 2, field.bottom() - glow_size.y}, glow_size};
    const int bob = age / 4 % 4;
    canvas.gradient(glow, colors::red.with_alpha(0), colors::red.with_alpha(0.25f));
    canvas.draw("warning", {x, field.bottom() - 14 - bob}, {.centered = true});
}

void draw_beam(Canvas& canvas, const Beam& beam) {
    const auto [from, to, radius] = beam.body;
    const Color color = hue_colors[beam.hue];
    if (!beam.burns()) {
        const float strength = 0.35f + 0.5f * beam.age / Beam::warning_ticks;
        canvas.line(from, to, mix(color, colors::white, 0.4f).with_alpha(strength));
        return;
    }
    const int full_width = static_cast<int>(2 * radius) + 2;
    const int opening_width = 5 + 2 * (beam.age - Beam::warning_ticks);
    const int closing_width = 2 * (Beam::life - beam.age);
    const int width = std::min({full_width, opening_width, closing_width});
    canvas.line(from, to, colors::black, width + 2);
    canvas.line(from, to, color, width);
    canvas.line(from, to, colors::white, width / 2);
}

void draw_bullets(Canvas& canvas, const Bullets& bullets) {
    // The sheet "bullets" has a row for each hue, with the forms that come before the globe.
    constexpr int small_forms = static_cast<int>(Form::globe);
    constexpr int star_degrees_per_tick = 5;
    const Sheet& small = canvas.sheet("bullets");
    const Sheet& globes = canvas.sheet("globes");
    // The large ones go first, so that none covers a small one.
    for (const Bullet& bullet : bullets.all()) {
        const BulletLook look = BulletLook::of(bullet);
        if (look.form == Form::globe) canvas.draw(globes[look.hue], bullet.position, {.centered = true});
    }
    for (const Bullet& bullet : bullets.all()) {
        const BulletLook look = BulletLook::of(bullet);
        if (look.form >= Form::globe) continue;
        Style style{.centered = true};
        if (look.form == Form::rice || look.form == Form::dart) {
            style.rotation = bullets.direction(bullet) + degrees(90);
        } else if (look.form == Form::star) {
            style.rotation = degrees(bullets.age(bullet) % 360 * star_degrees_per_tick);
        }
        canvas.draw(small[look.hue * small_forms + static_cast<int>(look.form)], bullet.position, style);
    }
}

/// A ring closes on a ship during its last chance. A focused ship shows its hitbox and how near a graze is.
void draw_ship_markers(Canvas& canvas, const Ship& ship, const Tuning& tuning) {
    if (ship.last_chance > 0) canvas.outline(Circle{ship.position, ship.last_chance * 4.f}, colors::white, 2);
    if (ship.focused) {
        canvas.outline(Circle{ship.position, tuning.graze}, colors::white.with_alpha(0.25f));
        canvas.draw("core", ship.position, {.centered = true});
    }
}

}  // namespace

void draw_dangers(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const auto scope = canvas.clipped(field);
    for (const Enemy& enemy : rules.enemies()) {
        if (enemy.age < 0) draw_warning(canvas, enemy.body.center.x, effects.age());
    }
    for (const Beam& beam : rules.enemy_fire().beams()) draw_beam(canvas, beam);
    draw_bullets(canvas, rules.enemy_fire().bullets());
    for (const Ship& ship : rules.ships()) {
        if (ship.flying()) draw_ship_markers(canvas, ship, rules.tuning());
    }
}

void draw_hitboxes(Canvas& canvas, const Rules& rules) {
    for (const Ship& ship : rules.ships()) draw_outline(canvas, ship.hitbox(rules.tuning()));
    draw_outline(canvas, {rules.shots(), &Shot::body});
    draw_outline(canvas, {rules.enemies(), &Enemy::body}, colors::red);
    draw_outline(canvas, {rules.enemy_fire().beams(), &Beam::body}, colors::red);
    if (rules.boss()) draw_outline(canvas, rules.boss()->body(), colors::red);
    for (const Bullet& bullet : rules.enemy_fire().bullets().all()) {
        draw_outline(canvas, Circle{bullet.position, BulletLook::of(bullet).radius()}, colors::black);
    }
}

}  // namespace upright::barrage

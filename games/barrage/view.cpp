// The field. Bullets come after the particles, so that nothing ever hides one.
#include "view.hpp"

namespace upright::barrage {
namespace {

constexpr std::array hues{colors::red, colors::amber, colors::green, colors::cyan, colors::blue, colors::magenta};

void draw_scrolling(Canvas& canvas, const Sprite& tile, float distance, const Style& style = {}) {
    const int height = tile.size().h;
    for (int y = static_cast<int>(distance) % height - height; y < field.bottom(); y += height)
        canvas.draw(tile, {field.x, y}, style);
}

void draw_background(Canvas& canvas, const Barrage& game) {
    const int scene = game.phase == Phase::ending ? 0 : game.scene();
    const auto time = static_cast<float>(game.stage_age % 1'000'000);
    draw_scrolling(canvas, canvas.sheet("lands")[scene], time * std::array{0.5f, 0.75f, 1.f, 1.5f, 0.5f, 2.f}[scene]);
    if (scene < 4)
        draw_scrolling(canvas, canvas.sheet("clouds")[0], time * (1.25f + scene / 2.f),
                       {.tint = opacity(0.5f), .flip_x = scene % 2 == 1});
    Random random(scene);
    for (int streak = 0; streak < (scene >= 3 ? 26 : 0); ++streak) {
        const Vec2 start = random.inside(field);
        const float speed = random.between(3.f, 8.f);
        canvas.fill(Rect{start.x, std::fmod(start.y + time * speed, field.h + 20) - 20, 1, speed * 2},
                    colors::silver.with_alpha(0.14f));
    }
    // It dims for a boss, whose patterns need the eye.
    const float dim = game.boss ? std::min(game.phase == Phase::boss ? game.phase_age / 60.f : 1.f, 1.f) : 0;
    canvas.fill(field, colors::black.with_alpha(0.35f * dim));
    if (game.phase == Phase::ending)
        canvas.gradient(field, colors::orange.with_alpha(std::min(game.phase_age / 600.f, 0.55f)),
                        colors::plum.with_alpha(0.2f));
}

Color hit_flash(int reeling) { return colors::white.with_alpha(reeling > 3 ? 0.35f : 0); }

void draw_boss(Canvas& canvas, const Barrage& game) {
    const Boss& boss = *game.boss;
    const Vec2 at = boss.body.center;
    const Color aura = hues[(game.scene() + 3) % hues.size()];
    canvas.glow({at, boss.body.radius * 2.6f}, aura.with_alpha(0.22f));
    std::array<Vec2, 6> seal;
    for (const int way : {-1, 1}) {
        for (int corner = 0; corner < 6; ++corner)
            seal[corner] = at + polar(degrees(corner * 60 + game.age * way * 0.6f), boss.body.radius * 2);
        canvas.outline(seal, aura.with_alpha(0.25f));
    }
    const Sheet& sheet = canvas.sheet(game.half == 0 ? "guardians" : "bosses");
    canvas.draw(sheet[game.scene() * 2 + game.age / 10 % 2], at,
                {.flash = colors::white.with_alpha(boss.reeling > 3 ? 0.12f : 0), .centered = true});
}

void draw_ship(Canvas& canvas, const Barrage& game, int player) {
    const Ship& ship = game.ships[player];
    if (!ship.flying()) return;
    const Vec2 at = ship.position;
    const float flame = 7 + game.age % 3 - ship.moved.y * 1.2f;
    canvas.glow({at + Vec2(0, 13), 9}, colors::blue);
    canvas.fill(std::array{at + Vec2(-2, 10), at + Vec2(2, 10), at + Vec2(0, 10 + flame)}, colors::sky);
    const Style style{.tint = opacity(ship.protection > 0 ? 0.7f : 1),
                      .flash = colors::red.with_alpha(ship.doomed > 0 ? 0.7f : 0),
                      .centered = true,
                      .scale = {ship.moved.x == 0 ? 1 : 0.85f, 1}};
    canvas.draw(canvas.sheet("ships")[player * 3 + ship.model], at, style);
    if (ship.protection > 0)
        canvas.outline(Circle{at, 15.f + std::min(ship.protection, 60) / 10.f}, colors::sky.with_alpha(0.6f));
    if (game.ships.size() > 1)
        canvas.text(player == 0 ? "1P" : "2P", at + Vec2(14, 6), {.font = Font::small, .outline = colors::black});
}

void draw_beam(Canvas& canvas, const Beam& beam) {
    const auto [from, to, radius] = beam.body;
    const Color color = hues[beam.hue];
    if (!beam.burns()) {
        canvas.line(from, to, mix(color, colors::white, 0.4f).with_alpha(0.35f + 0.5f * beam.age / Beam::warning));
        return;
    }
    const int width =
        std::min({static_cast<int>(2 * radius) + 2, 5 + 2 * (beam.age - Beam::warning), 2 * (Beam::life - beam.age)});
    canvas.line(from, to, colors::black, width + 2);
    canvas.line(from, to, color, width);
    canvas.line(from, to, colors::white, width / 2);
}

void draw_bullets(Canvas& canvas, const Barrage& game) {
    const Sheet& small = canvas.sheet("bullets");
    const Sheet& globes = canvas.sheet("globes");
    const Bullets& bullets = game.hail.bullets;
    // The large ones go first, so that none covers a small one.
    for (const Bullet& bullet : bullets.all()) {
        const Looks looks = Looks::of(bullet);
        if (looks.form == Form::globe) canvas.draw(globes[looks.hue], bullet.position, {.centered = true});
    }
    for (const Bullet& bullet : bullets.all()) {
        const Looks looks = Looks::of(bullet);
        if (looks.form >= Form::globe) continue;
        Style style{.centered = true};
        if (looks.form == Form::rice || looks.form == Form::dart)
            style.rotation = bullets.direction(bullet) + degrees(90);
        if (looks.form == Form::star) style.rotation = degrees(bullets.age(bullet) % 360 * 5);
        canvas.draw(small[looks.hue * 5 + static_cast<int>(looks.form)], bullet.position, style);
    }
}

}  // namespace

void Barrage::draw(Canvas& canvas) const {
    canvas.set_clip(field);
    draw_background(canvas, *this);
    if (bombing > 0) {
        const float radius = (tuning().times.bomb - bombing) * 9.f;
        canvas.fill(Circle{bomb_center, radius}, colors::cobalt.with_alpha(0.4f * bombing / tuning().times.bomb),
                    Blend::add);
        for (int ring = 0; ring < 3; ++ring)
            canvas.outline(Circle{bomb_center, radius - ring * 46}, colors::sky.with_alpha(0.8f - ring * 0.25f),
                           5 - ring);
    }
    const Sheet& shot_pictures = canvas.sheet("shots");
    for (const Shot& shot : shots) {
        const Style style{.tint = opacity(0.55f), .centered = true, .rotation = angle_of(shot.velocity) + degrees(90)};
        canvas.draw(shot_pictures[static_cast<int>(shot.kind)], shot.body.center, style);
    }
    const Sheet& prizes = canvas.sheet("items");
    for (const Item& item : items) canvas.draw(prizes[static_cast<int>(item.prize)], item.position, {.centered = true});
    for (const Enemy& enemy : enemies) {
        const Sprite& sprite = canvas.sheet("enemies")[enemy.entry->model.look * 2 + age / 6 % 2];
        const Style style{.flash = hit_flash(enemy.reeling), .centered = true, .flip_y = enemy.entry->from_behind()};
        canvas.draw(sprite, enemy.body.center + Vec2(6, 12),
                    {.tint = colors::black.with_alpha(0.25f), .centered = true, .flip_y = style.flip_y});
        canvas.draw(sprite, enemy.body.center, style);
    }
    if (boss) draw_boss(canvas, *this);
    for (int player = 0; player < std::ssize(ships); ++player) draw_ship(canvas, *this, player);
    popups.draw(canvas);
}

void draw_dangers(Canvas& canvas, const Barrage& game) {
    const auto scope = canvas.clipped(field);
    for (const Enemy& enemy : game.enemies) {
        if (enemy.age >= 0) continue;
        const float x = enemy.body.center.x;
        canvas.gradient({x - 10, field.bottom() - 90, 20, 90}, colors::red.with_alpha(0),
                        colors::red.with_alpha(0.25f));
        canvas.draw("warning", {x, field.bottom() - 14 - game.age / 4 % 4}, {.centered = true});
    }
    for (const Beam& beam : game.hail.beams) draw_beam(canvas, beam);
    draw_bullets(canvas, game);
    for (const Ship& ship : game.ships) {
        if (!ship.flying()) continue;
        if (ship.doomed > 0) canvas.outline(Circle{ship.position, ship.doomed * 4.f}, colors::white, 2);
        if (!ship.focused) continue;
        canvas.outline(Circle{ship.position, game.tuning().graze}, colors::white.with_alpha(0.25f));
        canvas.draw("core", ship.position, {.centered = true});
    }
}

void Barrage::hitboxes(Canvas& canvas) const {
    for (const Ship& ship : ships) draw_outline(canvas, Circle{ship.position, tuning().hitbox});
    draw_outline(canvas, {shots, &Shot::body});
    draw_outline(canvas, {enemies, &Enemy::body}, colors::red);
    draw_outline(canvas, {hail.beams, &Beam::body}, colors::red);
    if (boss) draw_outline(canvas, boss->body, colors::red);
    for (const Bullet& bullet : hail.bullets.all())
        draw_outline(canvas, Circle{bullet.position, Looks::of(bullet).radius()}, colors::black);
}

}  // namespace upright::barrage

// All that is on the field below the particles: the bomb, shots, items, enemies, the boss and the ships.
#include "barrage/view/view.hpp"

namespace upright::barrage {
namespace {

constexpr std::array<std::string_view, stage_count> mid_boss_sheets{"guardians/lookout", "guardians/stag",
                                                                    "guardians/patrol",  "guardians/squall",
                                                                    "guardians/sentry",  "guardians/valve"};
constexpr std::array<std::string_view, stage_count> boss_sheets{
    "bosses/leviathan", "bosses/gardener", "bosses/croupier", "bosses/thunderer", "bosses/orrery", "bosses/sovereign"};

/// Each enemy has two frames, side by side in the sheet "enemies".
constexpr int frames_per_look = 2;
constexpr int enemy_frame_ticks = 6;
constexpr int boss_frame_ticks = 10;
constexpr Vec2 shadow_offset{6, 12};

void draw_bomb(Canvas& canvas, const Rules& rules, const Effects& effects) {
    constexpr float growth_per_tick = 9;
    constexpr int rings = 3;
    constexpr int ring_spacing = 46;
    const int duration = rules.tuning().times.bomb;
    const int ticks_left = rules.bomb().ticks_left();
    const float radius = (duration - ticks_left) * growth_per_tick;
    canvas.fill(Circle{effects.bomb_center(), radius}, colors::cobalt.with_alpha(0.4f * ticks_left / duration),
                Blend::add);
    for (int ring = 0; ring < rings; ++ring) {
        canvas.outline(Circle{effects.bomb_center(), radius - ring * ring_spacing},
                       colors::sky.with_alpha(0.8f - ring * 0.25f), 5 - ring);
    }
}

void draw_shots(Canvas& canvas, std::span<const Shot> shots) {
    const Sheet& sheet = canvas.sheet("shots");
    for (const Shot& shot : shots) {
        const Style style{.tint = opacity(0.55f), .centered = true, .rotation = angle_of(shot.velocity) + degrees(90)};
        canvas.draw(sheet[static_cast<int>(shot.kind)], shot.body.center, style);
    }
}

void draw_items(Canvas& canvas, std::span<const Item> items) {
    const Sheet& sheet = canvas.sheet("items");
    for (const Item& item : items) canvas.draw(sheet[static_cast<int>(item.kind)], item.position, {.centered = true});
}

void draw_enemy(Canvas& canvas, const Enemy& enemy, const Effects& effects) {
    const int frame = effects.age() / enemy_frame_ticks % frames_per_look;
    const Sprite& sprite = canvas.sheet("enemies")[enemy.spawn->type.look * frames_per_look + frame];
    const bool faces_up = enemy.spawn->from_behind();
    const Color flash = colors::white.with_alpha(effects.enemy_flashes(enemy.id) ? 0.35f : 0);
    canvas.draw(sprite, enemy.body.center + shadow_offset,
                {.tint = colors::black.with_alpha(0.25f), .centered = true, .flip_y = faces_up});
    canvas.draw(sprite, enemy.body.center, {.flash = flash, .centered = true, .flip_y = faces_up});
}

/// A glow, and two hexagons that turn opposite ways.
void draw_aura(Canvas& canvas, Circle body, Color color, int age) {
    constexpr int corners = 6;
    constexpr float degrees_per_tick = 0.6f;
    canvas.glow({body.center, body.radius * 2.6f}, color.with_alpha(0.22f));
    std::array<Vec2, corners> hexagon;
    for (const int way : {-1, 1}) {
        for (int corner = 0; corner < corners; ++corner) {
            const int corner_degrees = corner * 360 / corners;
            const Angle angle = degrees(corner_degrees + age * way * degrees_per_tick);
            hexagon[corner] = body.center + polar(angle, body.radius * 2);
        }
        canvas.outline(hexagon, color.with_alpha(0.25f));
    }
}

void draw_boss(Canvas& canvas, const Boss& boss, int stage, const Effects& effects) {
    constexpr int first_aura_hue = 3;
    draw_aura(canvas, boss.body(), hue_colors[(first_aura_hue + stage) % hue_colors.size()], effects.age());
    const Sheet& sheet = canvas.sheet(boss.type().is_mid_boss ? mid_boss_sheets[stage] : boss_sheets[stage]);
    canvas.draw(sheet[effects.age() / boss_frame_ticks], boss.body().center,
                {.flash = colors::white.with_alpha(effects.boss_flashes() ? 0.12f : 0), .centered = true});
}

void draw_exhaust(Canvas& canvas, const Ship& ship, int age) {
    const Vec2 at = ship.position;
    // The flame flickers, and is longer while the ship climbs.
    const float flame = 7 + age % 3 - ship.moved.y * 1.2f;
    canvas.glow({at + Vec2(0, 13), 9}, colors::blue);
    canvas.fill(std::array{at + Vec2(-2, 10), at + Vec2(2, 10), at + Vec2(0, 10 + flame)}, colors::sky);
}

void draw_ship(Canvas& canvas, const Ship& ship, bool labelled) {
    constexpr float banked_width = 0.85f;
    const Style style{.tint = opacity(ship.protection > 0 ? 0.7f : 1),
                      .flash = colors::red.with_alpha(ship.last_chance > 0 ? 0.7f : 0),
                      .centered = true,
                      .scale = {ship.moved.x == 0 ? 1 : banked_width, 1}};
    canvas.draw(ship_sprite(canvas, ship), ship.position, style);
    if (ship.protection > 0) {
        // The shield shrinks over its last second.
        const float radius = 15.f + std::min(ship.protection, ticks_per_second) / 10.f;
        canvas.outline(Circle{ship.position, radius}, colors::sky.with_alpha(0.6f));
    }
    if (labelled) {
        canvas.text(ship.player == 0 ? "1P" : "2P", ship.position + Vec2(14, 6),
                    {.font = Font::small, .outline = colors::black});
    }
}

}  // namespace

const Sprite& ship_sprite(Canvas& canvas, const Ship& ship) {
    // The sheet has each type of ship in the first player's colours, and then in the second's.
    return canvas.sheet("ships")[ship.player * ship_type_count + ship.type];
}

void draw_field(Canvas& canvas, const Rules& rules, const Effects& effects) {
    if (rules.bomb().active()) draw_bomb(canvas, rules, effects);
    draw_shots(canvas, rules.shots());
    draw_items(canvas, rules.items());
    for (const Enemy& enemy : rules.enemies()) draw_enemy(canvas, enemy, effects);
    if (rules.boss()) draw_boss(canvas, *rules.boss(), rules.progress().stage_index(), effects);
    for (const Ship& ship : rules.ships()) {
        if (!ship.flying()) continue;
        draw_exhaust(canvas, ship, effects.age());
        draw_ship(canvas, ship, /*labelled=*/rules.ships().size() > 1);
    }
    effects.popups().draw(canvas);
}

}  // namespace upright::barrage

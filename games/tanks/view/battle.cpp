#include "tanks/view/battle.hpp"

#include <upright/kit/outlines.hpp>
#include <upright/kit/panels.hpp>

#include "tanks/view/pictures.hpp"
#include "tanks/view/terrain.hpp"

namespace upright::tanks {
namespace {

constexpr float mark_life = 420;
/// A line of sight thickens, a shield fades and a pick-up blinks over this many of its last ticks.
constexpr int aim_warning_ticks = 12;
constexpr float shield_fade_ticks = 60;
constexpr int pickup_blink_ticks = 180;
constexpr int ticks_per_base_frame = 12;
constexpr int ticks_per_mine_frame = 20;

/// Pictures of tanks and projectiles point up.
Angle rotation_for(Direction way) { return angle_of(way) + degrees(90); }

void draw_marks(Canvas& canvas, const Effects& effects) {
    for (const GroundMark& mark : effects.marks()) {
        const float left = 1 - (effects.age() - mark.born) / mark_life;
        if (left <= 0) continue;
        if (mark.crater) {
            canvas.glow({mark.position, 20}, colors::black.with_alpha(0.8f * left), Blend::alpha);
            continue;
        }
        for (const float side : {-8.5f, 8.5f}) {
            const Rect tread = Rect::around(mark.position + perpendicular(offset(mark.way)) * side,
                                            horizontal(mark.way) ? Vec2(3, 5) : Vec2(5, 3));
            canvas.fill(tread, colors::black.with_alpha(0.22f * left));
        }
    }
}

void draw_base(Canvas& canvas, const Base& base, int age) {
    if (base.fallen()) {
        canvas.draw("base/ruined", base.box().corner());
        return;
    }
    canvas.draw(canvas.sheet("base/standing")[age / ticks_per_base_frame], base.box().corner());
    canvas.glow({base.box().center(), 20}, colors::teal.with_alpha(0.4f));
}

const Sprite& picture_of(const Canvas& canvas, const Rules& rules, const Tank& tank, const TankAnimation& animation) {
    Pose pose = animation.travelled / 2 % 2 == 0 ? Pose::rest : Pose::roll;
    if (animation.recoil > 0) pose = Pose::recoil;
    if (tank.role == Role::player)
        return player_picture(canvas, tank.owner, rules.players()[tank.owner].gun_level, pose);
    if (tank.role == Role::boss) return boss_picture(canvas, tank.kind, pose);
    return enemy_picture(canvas, rules.tuning().enemies[tank.kind], pose);
}

void draw_shield(Canvas& canvas, const Tank& tank, int age) {
    const float strength = std::min(tank.shield / shield_fade_ticks + 0.2f, 1.f);
    canvas.outline(Circle{tank.center(), 18}, colors::sky.with_alpha(strength * 0.7f));
    for (int spark = 0; spark < 3; ++spark)
        canvas.glow({tank.center() + polar(degrees(age * 7 + spark * 120), 17), 6}, colors::sky.with_alpha(strength));
}

void draw_tank(Canvas& canvas, const Rules& rules, const Effects& effects, const Tank& tank) {
    const TankAnimation& animation = effects.animation(tank.id);
    const Sprite& sprite = picture_of(canvas, rules, tank, animation);
    const Vec2 at = tank.center();
    Style style{.centered = true, .rotation = rotation_for(tank.heading)};
    if (tank.boat) canvas.draw("boat", at, style);
    canvas.draw(sprite, at + Vec2(1, 2),
                {.tint = colors::black.with_alpha(0.4f), .centered = true, .rotation = style.rotation});
    if (tank.carrier) style.flash = colors::yellow.with_alpha(0.3f + 0.25f * sin(degrees(effects.age() * 9)));
    if (rules.battle().frozen() > 0 && !tank.is_player()) style.flash = colors::sky.with_alpha(0.5f);
    if (animation.hit_flash > 0) style.flash = colors::white.with_alpha(0.6f);
    canvas.draw(sprite, at, style);
    if (tank.carrier) canvas.draw("parcel", at, {.centered = true});
    if (tank.role != Role::boss && tank.armour < tank.model.armour) {
        draw_meter(canvas, {at + Vec2(-9, -15), {18, 2}}, static_cast<float>(tank.armour) / tank.model.armour,
                   colors::red);
    }
    if (tank.shield > 0) draw_shield(canvas, tank, effects.age());
}

void draw_line_of_sight(Canvas& canvas, const Terrain& terrain, const Tank& tank) {
    const Vec2 far = tank.center() + Vec2(offset(tank.heading)) * field.w;
    const Vec2 end = keep_inside(mix(tank.center(), far, raycast(tank.center(), far, terrain.walls()).time), field);
    canvas.line(tank.center(), end, colors::red.with_alpha(0.8f), tank.aiming < aim_warning_ticks ? 2 : 1);
    canvas.glow({end, 7}, colors::red);
}

/// In versus the forest hides the label too. A lone player needs it only in the forest.
void draw_player_label(Canvas& canvas, const Rules& rules, const Tank& tank) {
    const bool hidden = rules.battle().terrain().under(tank.center()) == Tile::forest;
    const bool shown = rules.scenario().versus() ? !hidden : hidden || rules.players().count() > 1;
    if (!shown) return;
    canvas.text(fmt::format("{}P", tank.owner + 1), tank.center() - Vec2(0, hidden ? 3 : 19),
                {.color = color_of(tank.owner), .align = Align::center, .font = Font::small, .outline = colors::black});
}

void draw_mortar_target(Canvas& canvas, const Explosive& round, int flight_ticks) {
    const Circle reach = round.reach();
    canvas.fill(Circle{reach.center, reach.radius * (1 - static_cast<float>(round.fuse) / flight_ticks)},
                colors::red.with_alpha(0.35f));
    canvas.outline(reach, colors::red, 2);
    for (const Direction way : directions)
        canvas.line(reach.center + offset(way) * 14, reach.center + offset(way) * 25, colors::white);
}

void draw_arrival(Canvas& canvas, const Arrival& arrival) {
    const Vec2 at = arrival.tank.center();
    const float reach = arrival.tank.side() * (0.45f + 0.15f * sin(degrees(arrival.age * 14)));
    std::array<Vec2, 8> star;
    for (int point = 0; point < 8; ++point)
        star[point] = at + polar(degrees(point * 45 + arrival.age * 3), point % 2 == 0 ? reach : reach / 4);
    canvas.glow({at, reach * 2}, colors::red);
    canvas.fill(star, colors::white);
}

void draw_pickup(Canvas& canvas, const Pickup& pickup, int age) {
    const bool blinks = pickup.ticks_left < pickup_blink_ticks;
    const Style style{.tint = opacity(blinks ? 0.65f + 0.35f * sin(degrees(age * 15)) : 1), .centered = true};
    const Vec2 at = pickup.position + Vec2(0, 1.5f * sin(degrees(age * 6)));
    canvas.glow({at, 24}, colors::amber.with_alpha(0.45f));
    canvas.draw("crate", at, style);
    canvas.draw(pickup_picture(canvas, pickup.kind), at, style);
}

void draw_projectile(Canvas& canvas, const Projectile& projectile) {
    const bool hostile = projectile.owner == nobody;
    canvas.line(projectile.position, projectile.position - projectile.motion() * std::min(projectile.age, 3),
                (hostile ? colors::red : color_of(projectile.owner)).with_alpha(0.5f), 2);
    canvas.draw(canvas.sheet("projectile")[hostile ? 1 : 0], projectile.position,
                {.centered = true, .rotation = rotation_for(projectile.way)});
}

}  // namespace

void draw_battle(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const Battle& battle = rules.battle();
    const int theme = battle.stage().theme;
    const int age = effects.age();
    draw_ground(canvas, battle.terrain(), theme, age);
    draw_marks(canvas, effects);
    draw_walls(canvas, battle.terrain(), theme);
    if (!rules.scenario().versus()) draw_base(canvas, battle.base(), age);
    for (const Explosive& explosive : battle.explosives().all()) {
        if (explosive.mine)
            canvas.draw(canvas.sheet("mine")[age / ticks_per_mine_frame], explosive.position, {.centered = true});
    }
    for (const Tank& tank : battle.tanks()) draw_tank(canvas, rules, effects, tank);
    draw_forest(canvas, battle.terrain(), theme);

    // What follows must be seen even in the forest.
    for (const Tank& tank : battle.tanks()) {
        if (tank.aiming > 0) draw_line_of_sight(canvas, battle.terrain(), tank);
        if (tank.is_player()) draw_player_label(canvas, rules, tank);
    }
    for (const Arrival& arrival : battle.arrivals().waiting()) draw_arrival(canvas, arrival);
    for (const Explosive& explosive : battle.explosives().all()) {
        if (!explosive.mine) draw_mortar_target(canvas, explosive, rules.tuning().times.mortar);
    }
    for (const Pickup& pickup : battle.pickups().all()) draw_pickup(canvas, pickup, age);
    for (const Projectile& projectile : battle.projectiles().all()) draw_projectile(canvas, projectile);
    effects.popups().draw(canvas);
}

void draw_hitboxes(Canvas& canvas, const Battle& battle) {
    draw_outline(canvas, battle.terrain().walls());
    draw_outline(canvas, battle.base().box());
    for (const Tank& tank : battle.tanks())
        draw_outline(canvas, tank.box(), tank.is_player() ? colors::lime : colors::red);
    for (const Projectile& projectile : battle.projectiles().all()) draw_outline(canvas, projectile.box(), colors::red);
    for (const Explosive& explosive : battle.explosives().all()) draw_outline(canvas, explosive.reach(), colors::red);
    for (const Pickup& pickup : battle.pickups().all()) draw_outline(canvas, pickup.box());
}

}  // namespace upright::tanks

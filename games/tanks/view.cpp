// The battle, from the ground up.
#include "view.hpp"

#include "tanks.hpp"

namespace upright::tanks {
namespace {

/// Two with the treads rolling, and one in recoil.
constexpr int frames_per_tank = 3;

void draw_tracks(Canvas& canvas, const Tanks& game) {
    constexpr float life = 420;
    for (const Track& track : game.tracks) {
        const float left = 1 - (game.age - track.born) / life;
        if (left <= 0) continue;
        if (track.crater) {
            canvas.glow({track.position, 20}, colors::black.with_alpha(0.8f * left), Blend::alpha);
            continue;
        }
        for (const float side : {-8.5f, 8.5f}) {
            const Rect mark = Rect::around(track.position + perpendicular(offset(track.way)) * side,
                                           horizontal(track.way) ? Vec2(3, 5) : Vec2(5, 3));
            canvas.fill(mark, colors::black.with_alpha(0.22f * left));
        }
    }
}

void draw_sight(Canvas& canvas, const Tanks& game, const Tank& tank) {
    const Vec2 far = tank.center() + Vec2(offset(tank.heading)) * field.w;
    const Vec2 end =
        keep_inside(mix(tank.center(), far, raycast(tank.center(), far, game.terrain.walls()).time), field);
    canvas.line(tank.center(), end, colors::red.with_alpha(0.8f), tank.aiming < 12 ? 2 : 1);
    canvas.glow({end, 7}, colors::red);
}

void draw_tank(Canvas& canvas, const Tanks& game, const Tank& tank) {
    const int pose = tank.recoil > 2 ? 2 : tank.travelled / 2 % 2;
    const Sprite& sprite =
        tank.kind == Kind::player
            ? canvas.sheet("players")[(tank.owner * 4 + game.players[tank.owner].gun) * frames_per_tank + pose]
        : tank.kind == Kind::boss ? canvas.sheet("bosses")[(game.stage->boss - 1) * frames_per_tank + pose]
                                  : canvas.sheet("enemies")[static_cast<int>(tank.kind) * frames_per_tank + pose];
    const Vec2 at = tank.center();
    Style style{.centered = true, .rotation = angle_of(tank.heading) + degrees(90)};
    if (tank.boat) canvas.draw("boat", at, style);
    canvas.draw(sprite, at + Vec2(1, 2),
                {.tint = colors::black.with_alpha(0.4f), .centered = true, .rotation = style.rotation});
    if (tank.carrier) style.flash = colors::yellow.with_alpha(0.3f + 0.25f * sin(degrees(game.age * 9)));
    if (game.frozen > 0 && tank.owner == Tank::nobody) style.flash = colors::sky.with_alpha(0.5f);
    if (tank.reeling > 0) style.flash = colors::white.with_alpha(0.6f);
    canvas.draw(sprite, at, style);
    if (tank.carrier) canvas.draw("parcel", at, {.centered = true});
    const int whole = game.model_of(tank).armour;
    if (tank.kind != Kind::boss && tank.armour < whole) {
        draw_meter(canvas, {at + Vec2(-9, -15), {18, 2}}, static_cast<float>(tank.armour) / whole, colors::red);
    }
    if (tank.shield > 0) {
        const float strength = std::min(tank.shield / 60.f + 0.2f, 1.f);
        canvas.outline(Circle{at, 18}, colors::sky.with_alpha(strength * 0.7f));
        for (int spark = 0; spark < 3; ++spark)
            canvas.glow({at + polar(degrees(game.age * 7 + spark * 120), 17), 6}, colors::sky.with_alpha(strength));
    }
}

void draw_hazard(Canvas& canvas, const Tanks& game, const Hazard& hazard) {
    if (hazard.mine) return canvas.draw(canvas.sheet("mine")[game.age / 20], hazard.position, {.centered = true});
    const Circle reach = hazard.reach();
    canvas.fill(Circle{reach.center, reach.radius * (1 - static_cast<float>(hazard.left) / game.tuning().times.mortar)},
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
    const Style style{.tint = opacity(pickup.left < 180 ? 0.65f + 0.35f * sin(degrees(age * 15)) : 1),
                      .centered = true};
    const Vec2 at = pickup.position + Vec2(0, 1.5f * sin(degrees(age * 6)));
    canvas.glow({at, 24}, colors::amber.with_alpha(0.45f));
    canvas.draw("crate", at, style);
    canvas.draw(canvas.sheet("gifts")[static_cast<int>(pickup.gift)], at, style);
}

void draw_shell(Canvas& canvas, const Shell& shell) {
    const bool hostile = shell.owner == Tank::nobody;
    canvas.line(shell.position, shell.position - shell.motion() * std::min(shell.age, 3),
                (hostile ? colors::red : color_of(shell.owner)).with_alpha(0.5f), 2);
    canvas.draw(canvas.sheet("shell")[hostile ? 1 : 0], shell.position,
                {.centered = true, .rotation = angle_of(shell.way) + degrees(90)});
}

}  // namespace

void Tanks::draw(Canvas& canvas) const {
    draw_ground(canvas, terrain, stage->theme, age);
    draw_tracks(canvas, *this);
    draw_walls(canvas, terrain, stage->theme);
    if (!versus()) {
        canvas.draw(canvas.sheet("base")[base_armour > 0 ? age / 12 % 3 : 3], base.corner());
        if (base_armour > 0) canvas.glow({base.center(), 20}, colors::teal.with_alpha(0.4f));
    }
    for (const Hazard& hazard : hazards) {
        if (hazard.mine) draw_hazard(canvas, *this, hazard);
    }
    for (const Tank& tank : tanks) draw_tank(canvas, *this, tank);
    draw_forest(canvas, terrain, stage->theme);

    // What follows must be seen even in the forest.
    for (const Tank& tank : tanks) {
        if (tank.aiming > 0) draw_sight(canvas, *this, tank);
        const bool hidden = terrain.under(tank.center()) == Tile::forest;
        if (tank.owner == Tank::nobody || (versus() ? hidden : !hidden && players.size() == 1)) continue;
        canvas.text(
            fmt::format("{}P", tank.owner + 1), tank.center() - Vec2(0, hidden ? 3 : 19),
            {.color = color_of(tank.owner), .align = Align::center, .font = Font::small, .outline = colors::black});
    }
    for (const Arrival& arrival : arrivals) draw_arrival(canvas, arrival);
    for (const Hazard& hazard : hazards) {
        if (!hazard.mine) draw_hazard(canvas, *this, hazard);
    }
    for (const Pickup& pickup : pickups) draw_pickup(canvas, pickup, age);
    for (const Shell& shell : shells) draw_shell(canvas, shell);
    popups.draw(canvas);
}

void Tanks::hitboxes(Canvas& canvas) const {
    draw_outline(canvas, terrain.walls());
    draw_outline(canvas, base);
    for (const Tank& tank : tanks)
        draw_outline(canvas, tank.box(), tank.owner == Tank::nobody ? colors::red : colors::lime);
    for (const Shell& shell : shells) draw_outline(canvas, shell.box(), colors::red);
    for (const Hazard& hazard : hazards) draw_outline(canvas, hazard.reach(), colors::red);
    for (const Pickup& pickup : pickups) draw_outline(canvas, pickup.box());
}

}  // namespace upright::tanks

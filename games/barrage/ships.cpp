// The players' side of the rules: flying, firing, bombs, being hit, and items.
#include "barrage.hpp"

namespace upright::barrage {
namespace {

constexpr Angle straight_up{-90};
constexpr int most_stock = 8;
constexpr std::size_t most_items = 400;

}  // namespace

Vec2 Barrage::thrust(const Ship& ship, Buttons held) const {
    Pad pad;
    pad.update(held);
    const ShipModel& model = content->ships[ship.model];
    return normalized(pad.axis()) * (held.has(Button::focus) ? model.focus_speed : model.speed);
}

void Barrage::control(Tick& tick, int player) {
    Ship& ship = ships[player];
    const Pad& pad = tick.pad(player);
    if (ship.respawn > 0 && --ship.respawn == 0) {
        ship.position = {field.center().x, 320};
        ship.protection = tuning().times.protection;
        ship.bombs = std::max(ship.bombs, content->difficulty.bombs);
    }
    if (!ship.flying()) return;
    count_down(ship.protection);
    const bool wants_bomb = pad.pressed(Button::special) || (ship.doomed == 1 && content->difficulty.auto_bomb);
    if (wants_bomb && ship.bombs > 0 && bombing == 0) set_off_bomb(tick, ship);
    if (ship.doomed > 0) {
        ship.moved = {};
        if (--ship.doomed == 0) lose_life(tick, ship);
        return;
    }
    const Vec2 before = ship.position;
    ship.focused = pad.held(Button::focus);
    ship.position = keep_inside(ship.position + thrust(ship, pad.held()), flight_area);
    ship.moved = ship.position - before;
    // A tap gives a whole burst, so that tapping is no faster than holding.
    constexpr int burst_ticks = 12;
    if (pad.held(Button::fire) || ship.firing % burst_ticks != 0) fire(tick, ship);
}

void Barrage::fire(Tick& tick, Ship& ship) {
    const ShipModel& model = content->ships[ship.model];
    for (const Gun& gun : model.guns) {
        if (gun.level > weapon_level(ship) || ship.firing % gun.period != 0) continue;
        const float speed = std::array{10.f, 13.f, 6.f}[static_cast<int>(gun.shot)];
        for (const float side : {1.f, -1.f}) {
            const Angle angle = straight_up + gun.angle * (side * (ship.focused ? model.focus_spread : 1));
            shots.push_back(
                {{ship.position + Vec2(gun.aside * side, -6), 6}, polar(angle, speed), gun.shot, gun.damage});
            if (gun.aside == 0) break;
        }
    }
    if (ship.firing++ % 6 == 0) play_at(tick, "shot", ship.position, 1 - ship.model * 0.15f);
}

bool Barrage::move_shot(Shot& shot) const {
    Vec2& place = shot.body.center;
    if (shot.kind == Gun::Shot::seeker) {
        Vec2 gap = boss && phase == Phase::boss ? boss->body.center - place : Vec2(0, -2 * field.h);
        for (const Enemy& enemy : enemies) {
            const Vec2 other = enemy.body.center;
            if (contains(field, other) && length_squared(other - place) < length_squared(gap)) gap = other - place;
        }
        const Vec2 wish = normalized(gap);
        shot.velocity = normalized(shot.velocity + wish * 1.1f) * 7;
    }
    place += shot.velocity;
    return contains(field.grown(8), place);
}

void Barrage::set_off_bomb(Tick& tick, Ship& ship) {
    --ship.bombs;
    ship.doomed = 0;
    ship.protection = std::max(ship.protection, tuning().times.bomb_protection);
    bombing = tuning().times.bomb;
    bomb_center = ship.position;
    if (boss) boss->clean = false;
    tick.play("bomb");
    tick.shake(6);
    tick.flash(colors::sky.with_alpha(0.35f));
}

void Barrage::lose_life(Tick& tick, Ship& ship) {
    --ship.lives;
    ship.respawn = tuning().times.respawn;
    ship.power = static_cast<int>(ship.power * tuning().power_kept);
    chain = 0;
    if (boss) boss->clean = false;
    clear_hail(tick, false);
    for (int item = 0; item < 3; ++item) drop(tick, Prize::power, {ship.position.x, std::min(ship.position.y, 200.f)});
    play_at(tick, sounds::blast, ship.position);
    explode(tick, ship.position, 30, colors::sky);
    tick.shake(7);
}

void Barrage::test_ship(Tick& tick, int player) {
    Ship& ship = ships[player];
    if (!ship.flying() || ship.doomed > 0 || ship.protection > 0) return;
    const Circle core{ship.position, tuning().hitbox};
    bool hit = boss && boss->age >= 0 && phase == Phase::boss &&
               overlaps(core, Circle{boss->body.center, boss->body.radius * 0.6f});
    for (const Enemy& enemy : enemies)
        hit |= enemy.age >= 0 && overlaps(core, Circle{enemy.body.center, enemy.body.radius / 2});
    for (const Beam& beam : hail.beams) hit |= beam.burns() && overlaps(core, beam.body);
    for (Bullet& bullet : hail.bullets.all()) {
        const float radius = Looks::of(bullet).radius();
        const float near = tuning().graze + radius;
        const Vec2 motion = bullet.velocity;
        if (radius == 0 || !within(bullet.position, ship.position, near + std::abs(motion.x) + std::abs(motion.y)))
            continue;
        hit |=
            static_cast<bool>(sweep(Circle{bullet.position - motion, radius}, motion, core + -ship.moved, ship.moved));
        if ((bullet.marks >> player & 1) != 0 || !within(bullet.position, ship.position, near)) continue;
        bullet.marks |= 1 << player;
        ++grazes;
        chain_time = tuning().times.chain;
        add_points(tuning().points.graze * multiple());
        play_at(tick, "graze", ship.position);
        sparkle(tick, mix(ship.position, bullet.position, 0.5f), colors::white, 2);
    }
    if (!hit) return;
    ship.doomed = tuning().times.last_chance;
    play_at(tick, "struck", ship.position);
}

void Barrage::clear_hail(Tick& tick, bool for_points) {
    constexpr int most_sparkles = 60;
    int sparkles = 0;
    hail.beams.clear();
    hail.bullets.cancel_if([&](const Bullet& bullet) {
        if (Looks::of(bullet).form == Form::ghost || !contains(field, bullet.position)) return true;
        if (for_points && items.size() < most_items) items.push_back({Prize::spark, bullet.position, {0, -1.5f}});
        if (!for_points && ++sparkles < most_sparkles) sparkle(tick, bullet.position, colors::silver, 3);
        return true;
    });
}

bool Barrage::move_item(Tick& tick, Item& item) {
    constexpr float reach = 14;
    constexpr float pull = 38;
    if (item.drawn_to >= 0 && !ships[item.drawn_to].flying()) item.drawn_to = -1;
    for (int player = 0; player < std::ssize(ships) && item.drawn_to < 0; ++player) {
        const Ship& ship = ships[player];
        const bool all = ship.position.y < tuning().collect_line || phase >= Phase::wreck ||
                         (item.prize == Prize::spark && item.velocity.y > -0.5f);
        if (ship.flying() && (all || within(ship.position, item.position, pull))) item.drawn_to = player;
    }
    if (item.drawn_to < 0) {
        item.velocity = {item.velocity.x * 0.95f, std::min(item.velocity.y + 0.04f, 1.3f)};
        item.position += item.velocity;
        item.position.x = std::clamp(item.position.x, flight_area.x, flight_area.right());
        return item.position.y < field.bottom() + reach;
    }
    Ship& ship = ships[item.drawn_to];
    item.position = approach(item.position, ship.position, 7);
    if (!within(item.position, ship.position, reach)) return true;
    collect(tick, ship, item);
    return false;
}

void Barrage::collect(Tick& tick, Ship& ship, const Item& item) {
    const int level = weapon_level(ship);
    const bool full = level == weapon_levels - 1;
    if (item.prize == Prize::spark) {
        add_points(tuning().points.spark);
    } else if (item.prize == Prize::points || (item.prize == Prize::power && full)) {
        add_points(tuning().points.item * multiple());
        if (item.prize == Prize::points)
            popups.add(ship.position - Vec2(0, 10), tuning().points.item * multiple(), colors::sky);
    } else if (item.prize == Prize::power) {
        ++ship.power;
    } else {
        int& stock = item.prize == Prize::life ? ship.lives : ship.bombs;
        stock = std::min(stock + 1, most_stock);
    }
    const bool grand = item.prize == Prize::life || item.prize == Prize::bomb || weapon_level(ship) > level;
    tick.play(grand ? sounds::power_up : "item");
}

}  // namespace upright::barrage

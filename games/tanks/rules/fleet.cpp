#include "tanks/rules/fleet.hpp"

#include <upright/kit/timers.hpp>

#include "tanks/rules/driving.hpp"

namespace upright::tanks {

int Fleet::take_id() {
    ++last_id_;
    return last_id_;
}

void Fleet::add(const Tank& tank, Events& events) {
    tanks_.push_back(tank);
    events.emplace_back(TankArrived{TankSnapshot(tank)});
}

void Fleet::remove_destroyed() {
    std::erase_if(tanks_, [](const Tank& tank) { return !tank.alive(); });
}

void Fleet::run_timers(int id, bool frozen) {
    Tank& tank = find(id);
    count_down(tank.shield);
    if (frozen) return;
    ++tank.age;
    count_down(tank.reload);
}

void Fleet::obey(int id, const Order& order, Terrain& terrain, Rect base, Events& events) {
    Tank& tank = find(id);
    count_down(tank.aiming);
    if (order.aim > 0) tank.aiming = order.aim;
    tank.reload = std::max(tank.reload, order.hold_fire);

    const auto on_ice = [&] { return terrain.under(tank.center()) == Tile::ice; };
    if (order.way) {
        turn(tank, *order.way, terrain, base, tanks_);
        tank.slide = tank.is_player() && on_ice() ? ice_slide_ : 0;
    }
    if (!order.way && tank.slide == 0) return;
    tank.subpixel += tank.model.speed;
    while (tank.subpixel >= 1) {
        tank.subpixel -= 1;
        const bool moved = advance(tank, terrain, base, tanks_, events);
        if (!order.way) tank.slide = moved && on_ice() ? std::max(tank.slide - 1, 0) : 0;
    }
}

void Fleet::damage(int id, int amount, Events& events) {
    Tank& tank = find(id);
    tank.carrier = false;
    tank.armour -= amount;
    if (tank.alive()) {
        events.emplace_back(TankDamaged{TankSnapshot(tank)});
    } else {
        events.emplace_back(TankDestroyed{TankSnapshot(tank)});
    }
}

const Tank* find_player(std::span<const Tank> tanks, int player) {
    const auto found = std::ranges::find(tanks, player, &Tank::owner);
    return found == tanks.end() ? nullptr : &*found;
}

const Tank* find_boss(std::span<const Tank> tanks) {
    const auto found = std::ranges::find(tanks, Role::boss, &Tank::role);
    return found == tanks.end() ? nullptr : &*found;
}

int count_enemies(std::span<const Tank> tanks) {
    return static_cast<int>(std::ranges::count(tanks, nobody, &Tank::owner));
}

}  // namespace upright::tanks

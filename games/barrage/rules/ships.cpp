#include "barrage/rules/ships.hpp"

#include <algorithm>
#include <upright/collide/move.hpp>
#include <upright/kit/arcade.hpp>
#include <upright/kit/timers.hpp>

namespace upright::barrage {
namespace {

constexpr float start_y = 310;
constexpr int start_spacing = 70;
constexpr Vec2 respawn_position{field.center().x, 320};
/// Items raise lives and bombs no higher than this.
constexpr int most_stock = 8;
/// A tap on Fire gives a whole burst, so that tapping is no faster than holding.
constexpr int burst_ticks = 12;
constexpr int least_level_after_continue = 3;

void wait_to_respawn(Ship& ship, const Tuning& tuning, const Difficulty& difficulty) {
    --ship.respawn;
    if (ship.respawn > 0) return;
    ship.position = respawn_position;
    ship.protection = tuning.times.protection;
    ship.bombs = std::max(ship.bombs, difficulty.bombs);
}

void use_bomb(Ship& ship, const Tuning& tuning) {
    --ship.bombs;
    ship.last_chance = 0;
    ship.protection = std::max(ship.protection, tuning.times.bomb_protection);
}

void lose_life(Ship& ship, const Tuning& tuning) {
    --ship.lives;
    ship.respawn = tuning.times.respawn;
    ship.power = static_cast<int>(ship.power * tuning.power_kept);
}

float speed_of(const ShipType& type, Buttons held) { return held.has(Button::focus) ? type.focus_speed : type.speed; }

void fly(Ship& ship, Vec2 movement) {
    const Vec2 before = ship.position;
    ship.position = keep_inside(ship.position + movement, flight_area);
    ship.moved = ship.position - before;
}

}  // namespace

Vec2 thrust(const ShipType& type, Buttons held) {
    Pad pad;
    pad.update(held);
    return normalized(pad.axis()) * speed_of(type, held);
}

int power_for_level(int level, const Tuning& tuning) { return (level - 1) * tuning.power_per_level; }

Ships::Ships(std::span<const int> types, Stock stock) {
    const auto players = static_cast<int>(types.size());
    for (int player = 0; player < players; ++player) {
        const float from_middle = player - (players - 1) / 2.f;
        ships_.push_back({.player = player,
                          .type = types[player],
                          .position = {field.center().x + start_spacing * from_middle, start_y},
                          .lives = stock.lives,
                          .bombs = stock.bombs,
                          .power = stock.power});
    }
}

Ships::Actions Ships::step(int player, const Pad& pad, bool may_bomb, const Tuning& tuning,
                           const Difficulty& difficulty) {
    Ship& ship = ships_[player];
    Actions actions;
    if (ship.respawn > 0) wait_to_respawn(ship, tuning, difficulty);
    const Vec2 movement = ship.steering.step(pad, ship.position, speed_of(tuning.ships[ship.type], pad.held()));
    if (!ship.flying()) return actions;
    count_down(ship.protection);

    const bool wants_bomb = pad.pressed(bomb_buttons) || (difficulty.auto_bomb && ship.last_chance == 1);
    if (wants_bomb && may_bomb && ship.bombs > 0) {
        use_bomb(ship, tuning);
        actions.bomb_at = ship.position;
    }

    // A ship that has been hit can neither move nor fire.
    if (ship.last_chance > 0) {
        ship.moved = {};
        --ship.last_chance;
        actions.destroyed = ship.last_chance == 0;
        if (actions.destroyed) lose_life(ship, tuning);
        return actions;
    }

    ship.focused = pad.held(Button::focus);
    fly(ship, movement);
    const bool in_burst = ship.firing_ticks % burst_ticks != 0;
    if (pad.held(fire_buttons) || in_burst) {
        actions.firing_tick = ship.firing_ticks;
        ++ship.firing_ticks;
    }
    return actions;
}

void Ships::hit(int player, const Tuning& tuning) { ships_[player].last_chance = tuning.times.last_chance; }

void Ships::add_to_stock(int player, ItemKind kind) {
    Ship& ship = ships_[player];
    if (kind == ItemKind::power) ++ship.power;
    if (kind == ItemKind::bomb) ship.bombs = std::min(ship.bombs + 1, most_stock);
    if (kind == ItemKind::life) ship.lives = std::min(ship.lives + 1, most_stock);
}

void Ships::revive_partners() {
    for (Ship& ship : ships_) {
        if (!revive_partner(ship.lives)) continue;
        // It keeps its power, and gets the rest as it respawns on the next tick.
        ship = {.player = ship.player,
                .type = ship.type,
                .lives = ship.lives,
                .power = ship.power,
                .respawn = 1,
                .steering = ship.steering};
    }
}

void Ships::restart(const Tuning& tuning, const Difficulty& difficulty) {
    for (Ship& ship : ships_) {
        ship.lives = difficulty.lives;
        ship.respawn = 1;
        ship.power = std::max(ship.power, power_for_level(least_level_after_continue, tuning));
    }
}

bool Ships::all_out() const {
    return std::ranges::all_of(ships_, [](const Ship& ship) { return ship.lives == 0 && ship.respawn == 0; });
}

}  // namespace upright::barrage

// What enemies and bosses do. goal_of has a case for each Tactic.
#include "tanks/ai/aiming.hpp"
#include "tanks/ai/computer.hpp"
#include "tanks/ai/routes.hpp"

namespace upright::tanks {
namespace {

/// An enemy's life is divided into legs of this many ticks, and it may have a new goal in each.
constexpr int leg_ticks = 300;
/// Forest hides a player from any enemy that is further away than this.
constexpr int forest_sight = 3 * tank_side;
/// A travelling enemy fires at random, once in so many ticks, and more often with a player near and ahead.
constexpr int idle_fire_odds = 150;
constexpr int eager_fire_odds = 14;
constexpr int eager_range = 8 * tank_side;

/// A boss keeps to one direction for a time in this range, unless it is stuck for `boss_patience`.
constexpr int boss_shortest_run = 70;
constexpr int boss_longest_run = 150;
constexpr int boss_patience = 40;
constexpr int boss_distance_from_base = 4 * tank_side;

const Tank* nearest_player(const Battle& battle, const Tank& tank) {
    const Tank* nearest = nullptr;
    for (const Tank& other : battle.tanks()) {
        if (!other.is_player()) continue;
        const float gap = distance(other.center(), tank.center());
        if (battle.terrain().under(other.center()) == Tile::forest && gap > forest_sight) continue;
        if (nearest == nullptr || gap < distance(nearest->center(), tank.center())) nearest = &other;
    }
    return nearest;
}

/// A random place that is no lower than `lowest`. It changes with each leg.
Goal wander(const Tank& tank, float lowest) {
    const Vec2 place = Random(tank.id * 1000 + tank.age / leg_ticks).inside({0, 0, field.w, lowest});
    return {.target = Rect::around(place, {cell_side, cell_side}), .brick_cost = 5};
}

/// `player` is the nearest one that it can see, or null.
Goal goal_of(Tactic tactic, const Battle& battle, const Tank& tank, const Tank* player) {
    const Goal siege{.target = battle.base().box(), .range = 3 * tank_side};
    const int leg = tank.age / leg_ticks;
    switch (tactic) {
    case Tactic::raid: return leg < 2 || leg % 3 == 0 ? wander(tank, field.h * 0.7f) : siege;
    case Tactic::chase:
        if (!player) return wander(tank, field.h);
        return {.target = player->box(), .range = 3 * tank_side, .brick_cost = 9};
    case Tactic::snipe:
        if (!player) return wander(tank, field.h / 2);
        return {.target = player->box(), .range = field.w, .brick_cost = 6};
    case Tactic::charge: return {.target = battle.base().box(), .range = 2 * tank_side, .brick_cost = 0};
    case Tactic::flank:
        if (leg > 0) return siege;
        return {.target = {tank.id % 2 * (field.w - tank_side), field.h / 2, tank_side, tank_side}, .brick_cost = 9};
    case Tactic::roam: break;
    }
    return wander(tank, field.h);
}

/// It stands and takes aim, in plain view, before each shot at a player. Gives nothing if it has no shot.
std::optional<Order> aimed_shot(const Battle& battle, const Tank& tank, const Tank* player) {
    if (tank.aiming > 0) return Order{.fire = tank.aiming == 1};
    if (!player) return std::nullopt;
    const std::optional<Direction> way = line_of_fire(battle, tank.center(), player->box(), field.w);
    if (!way) return std::nullopt;
    if (tank.heading != *way) return Order{.way = way};
    return Order{.aim = battle.projectiles().can_fire(tank) ? battle.tuning().times.aim : 0};
}

/// It keeps away from the base, and usually makes for a line with the nearest player.
Order boss_order(const Battle& battle, const Tank& tank, Route& route, const Tank* player, Random& random) {
    const Rect base = battle.base().box();
    const auto allowed = [&](Direction way) {
        return !overlaps(tank.box() + offset(way) * 4, base.grown(boss_distance_from_base));
    };
    route.note(tank.position);
    --route.detour;
    if (route.detour <= 0 || route.stuck > boss_patience || !allowed(route.detour_way)) {
        route = {.detour = random.between(boss_shortest_run, boss_longest_run), .detour_way = random.pick(directions)};
        const Vec2 gap = player ? player->center() - tank.center() : Vec2();
        const Direction across = gap.x < 0 ? Direction::left : Direction::right;
        const Direction down = gap.y < 0 ? Direction::up : Direction::down;
        if (!random.one_in(3)) route.detour_way = random.one_in(2) ? across : down;
    }
    // It holds any shot that might hit the base, which it leaves to its escort.
    const bool above_base = std::abs(tank.center().x - base.center().x) < 2 * tank_side;
    const bool fires_down = route.detour_way == Direction::down || tank.model.gun.broadside;
    Order order{.fire = !(above_base && fires_down)};
    if (allowed(route.detour_way)) order.way = route.detour_way;
    return order;
}

}  // namespace

Order enemy_order(const Battle& battle, const Tank& tank, Route& route, Random& random) {
    const Tank* player = nearest_player(battle, tank);
    if (tank.role == Role::boss) return boss_order(battle, tank, route, player, random);

    const EnemyKind& kind = battle.tuning().enemies[tank.kind];
    if (kind.aims) {
        if (const std::optional<Order> order = aimed_shot(battle, tank, player)) return *order;
    }
    const Goal goal = goal_of(kind.tactic, battle, tank, player);
    const std::optional<Direction> way =
        goal.range > 0 ? line_of_fire(battle, tank.center(), goal.target, goal.range) : std::nullopt;
    if (way) {
        Order order = face_and_fire(tank, *way);
        // It never turns and fires in one move, which nobody could answer.
        if (tank.heading != *way) order.hold_fire = battle.tuning().times.aim / 2;
        return order;
    }
    Order order = travel(battle, tank, route, goal, random);
    if (kind.aims) return order;
    const bool eager = player && line_of_fire(battle, tank.center(), player->box(), eager_range) == tank.heading;
    if (random.one_in(eager ? eager_fire_odds : idle_fire_odds)) order.fire = true;
    return order;
}

}  // namespace upright::tanks

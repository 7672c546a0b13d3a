// What each kind of enemy wants.
#include "computer.hpp"

namespace upright::tanks {
namespace {

constexpr int mood_ticks = 300;

/// Forest hides a player from all but the nearest.
const Tank* nearest_player(const Tanks& game, const Tank& tank) {
    const Tank* nearest = nullptr;
    for (const Tank& other : game.tanks) {
        const float gap = distance(other.center(), tank.center());
        if (other.owner == Tank::nobody || (game.terrain.under(other.center()) == Tile::forest && gap > 3 * tank_side))
            continue;
        if (nearest == nullptr || gap < distance(nearest->center(), tank.center())) nearest = &other;
    }
    return nearest;
}

/// Somewhere to roam to, which changes every few seconds.
Goal errand(const Tank& tank, float lowest) {
    return {Rect::around(Random(tank.id * 1000 + tank.age / mood_ticks).inside({0, 0, field.w, lowest}),
                         {cell_side, cell_side}),
            0, 5};
}

Goal goal_of(const Tanks& game, const Tank& tank, const Tank* prey) {
    const Goal siege{game.base, 3 * tank_side};
    const int mood = tank.age / mood_ticks;
    switch (tank.kind) {
    case Kind::grunt: return mood < 2 || mood % 3 == 0 ? errand(tank, field.h * 0.7f) : siege;
    case Kind::scout: return prey ? Goal{prey->box(), 3 * tank_side, 9} : errand(tank, field.h);
    case Kind::marksman: return prey ? Goal{prey->box(), field.w, 6} : errand(tank, field.h / 2);
    case Kind::crusher: return {game.base, 2 * tank_side, 0};
    case Kind::skimmer:
        return mood == 0 ? Goal{{tank.id % 2 * (field.w - tank_side), field.h / 2, tank_side, tank_side}, 0, 9} : siege;
    default: return errand(tank, field.h);
    }
}

/// It stands and takes aim, in plain view, before its one fast shot.
std::optional<Order> snipe(const Tanks& game, Tank& tank, const Tank* prey) {
    if (tank.aiming > 0) return Order{.fire = --tank.aiming == 0};
    const std::optional<Direction> way = prey ? line_of_fire(game, tank.center(), prey->box(), field.w) : std::nullopt;
    if (!way) return std::nullopt;
    if (tank.heading == *way && game.can_fire(tank)) tank.aiming = game.tuning().times.aim;
    return Order{face_and_fire(tank, *way).way};
}

/// It keeps away from the base, and makes for a line with the nearest player.
Order boss_order(const Tanks& game, Tank& tank, const Tank* prey, Random& random) {
    Route& route = tank.route;
    const auto allowed = [&](Direction way) {
        return !overlaps(tank.box() + offset(way) * 4, game.base.grown(4 * tank_side));
    };
    route.note(tank.position);
    if (--route.detour <= 0 || route.stuck > 40 || !allowed(route.detour_way)) {
        route = {.detour = random.between(70, 150), .detour_way = random.pick(directions)};
        const Vec2 gap = prey ? prey->center() - tank.center() : Vec2();
        const Direction across = gap.x < 0 ? Direction::left : Direction::right;
        const Direction down = gap.y < 0 ? Direction::up : Direction::down;
        if (!random.one_in(3)) route.detour_way = random.one_in(2) ? across : down;
    }
    // Its shells are for the players: it leaves the base to its escort.
    const bool at_base = std::abs(tank.center().x - game.base.center().x) < 2 * tank_side;
    const bool downwards = route.detour_way == Direction::down || game.boss_model().broadside;
    return {allowed(route.detour_way) ? std::optional(route.detour_way) : std::nullopt, !(at_base && downwards)};
}

}  // namespace

Order enemy_order(const Tanks& game, Tank& tank, Random& random) {
    const Tank* prey = nearest_player(game, tank);
    if (tank.kind == Kind::boss) return boss_order(game, tank, prey, random);
    if (tank.kind == Kind::marksman) {
        if (const std::optional<Order> order = snipe(game, tank, prey)) return *order;
    }
    const Goal goal = goal_of(game, tank, prey);
    const std::optional<Direction> way =
        goal.range > 0 ? line_of_fire(game, tank.center(), goal.target, goal.range) : std::nullopt;
    if (way && tank.kind != Kind::marksman) {
        // It never turns and fires in one move, which nobody could answer.
        if (tank.heading != *way) tank.reload = std::max(tank.reload, game.tuning().times.aim / 2);
        return face_and_fire(tank, *way);
    }
    Order order = travel(game, tank, tank.route, goal, random);
    const bool ahead = prey && line_of_fire(game, tank.center(), prey->box(), 8 * tank_side) == tank.heading;
    if (tank.kind != Kind::marksman) order.fire |= random.one_in(ahead ? 14 : 150);
    return order;
}

}  // namespace upright::tanks

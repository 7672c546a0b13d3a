// The computer in a player's tank: it parries or dodges, shoots what it can, and hunts what most threatens the base.
#include "computer.hpp"

namespace upright::tanks {
namespace {

constexpr float danger_ticks = 34;
constexpr float parry_width = 6;

struct Threat {
    Vec2 from;
    Direction way{};
    float ticks = 0;
    /// How far the tank's middle is to the right of its path.
    float aside = 0;
};

/// The soonest shell, or marksman's shot, that would pass within `margin` of the box.
std::optional<Threat> threat_to(const Tanks& game, const Tank& tank, Rect box, float margin) {
    std::optional<Threat> soonest;
    const auto consider = [&](Vec2 from, Direction way, float speed, int delay) {
        const Vec2 gap = box.center() - from;
        const float ahead = dot(gap, offset(way));
        const Threat threat{from, way, (ahead - box.w / 2) / speed + delay, cross(offset(way), gap)};
        if (ahead < -box.w / 2 - 3 || threat.ticks > danger_ticks || std::abs(threat.aside) >= box.w / 2 + 2 + margin)
            return;
        if (std::max(threat.ticks, 0.f) + 2 < tank.shield || (soonest && soonest->ticks <= threat.ticks)) return;
        if (in_plain_sight(game, from, way, box)) soonest = threat;
    };
    for (const Shell& shell : game.shells) {
        if (game.foes(tank.owner, shell.owner)) consider(shell.position, shell.way, shell.speed, 0);
    }
    for (const Tank& other : game.tanks) {
        if (other.aiming > 0 && game.frozen == 0)
            consider(other.center(), other.heading, game.model_of(other).gun.shell_speed, other.aiming);
    }
    return soonest;
}

std::optional<Order> evade(const Tanks& game, const Tank& tank) {
    for (const Hazard& hazard : game.hazards) {
        if (hazard.mine || !overlaps(tank.box().grown(4), hazard.reach())) continue;
        for (const int quarters : {0, 1, 3, 2}) {
            const Direction way = turned(tank.heading, quarters);
            if (game.fits(tank, tank.position + offset(way) * 10) &&
                !threat_to(game, tank, tank.box() + offset(way) * 10, 0))
                return Order{way};
        }
    }
    const std::optional<Threat> threat = threat_to(game, tank, tank.box(), 0);
    if (!threat) return std::nullopt;
    const Order parry = face_and_fire(tank, opposite(threat->way));
    const bool shot_is_out = std::ranges::any_of(game.shells, [&](const Shell& shell) {
        return shell.tank == tank.id && shell.way == opposite(threat->way) &&
               dot(threat->from - shell.position, offset(shell.way)) > 0;
    });
    if (std::abs(threat->aside) <= parry_width && (game.can_fire(tank) || shot_is_out)) return parry;
    for (const int side : {threat->aside < 0 ? -1 : 1, threat->aside < 0 ? 1 : -1}) {
        const Direction way = turned(threat->way, side);
        const float needed = tank_side / 2.f + 3 - threat->aside * side;
        const bool in_time = needed / game.tuning().player_speed <= threat->ticks + 1;
        if (in_time && game.fits(tank, tank.position + offset(way) * static_cast<int>(needed))) return Order{way};
    }
    return parry;
}

bool spares_own_wall(const Tanks& game, const Tank& tank, Direction way, float reach) {
    const Vec2 end = tank.center() + Vec2(offset(way)) * reach;
    return game.versus() || !overlaps(bounds(Segment{tank.center(), end}).grown(3), game.base.grown(cell_side - 1)) ||
           game.fortified > 0 || !game.terrain.has(game.base.grown(cell_side), Tile::brick);
}

std::optional<Order> shoot(const Tanks& game, const Tank& tank) {
    std::optional<Order> best;
    float nearest = field.w;
    for (const Tank& other : game.tanks) {
        const float gap = distance(other.center(), tank.center());
        if (!game.foes(tank.owner, other.owner) || other.shield > 0 || gap >= nearest) continue;
        const std::optional<Direction> way = line_of_fire(game, tank.center(), other.box(), 7 * tank_side);
        if (!way) continue;
        const bool clear = in_plain_sight(game, tank.center(), *way, other.box());
        if (!clear && (gap > 4 * tank_side || !spares_own_wall(game, tank, *way, gap))) continue;
        best = face_and_fire(tank, *way);
        nearest = gap;
    }
    return best;
}

Goal choose_goal(const Tanks& game, const Tank& tank) {
    Goal goal{game.versus() ? Rect::around(field.center(), {24, 24})
                            : game.base + Vec2(tank.owner * 96 - 48, -4 * tank_side)};
    float least = 1e9f;
    for (const Tank& other : game.tanks) {
        if (!game.foes(tank.owner, other.owner)) continue;
        const bool raider = other.kind == Kind::grunt || other.kind == Kind::crusher || other.kind == Kind::skimmer;
        const float from_base = game.versus() ? 0 : distance(other.center(), game.base.center()) + (raider ? 0 : 90);
        const float cost = distance(other.center(), tank.center()) * 0.6f + from_base;
        if (cost >= least) continue;
        least = cost;
        goal = {other.box(), 4 * tank_side};
    }
    for (const Pickup& pickup : game.pickups) {
        const float cost = distance(pickup.position, tank.center()) + (game.versus() ? -60 : 110);
        if (cost >= least) continue;
        least = cost;
        goal = {pickup.box().grown(-4)};
    }
    return goal;
}

}  // namespace

Order ace_order(const Tanks& game, const Tank& tank, Route& route, Random& random) {
    if (const std::optional<Order> order = evade(game, tank)) return *order;
    // A turn snaps to the grid, which may be back into the path of what it has just dodged.
    const auto safe = [&](const Order& order) {
        if (!order.way) return true;
        const Rect box = at_right_angles(*order.way, tank.heading) ? cell_box(tank.place(), 2) : tank.box();
        const Rect next = box + offset(*order.way) * 3;
        return !threat_to(game, tank, next, 0) && std::ranges::none_of(game.hazards, [&](const Hazard& hazard) {
            return overlaps(next.grown(hazard.mine ? -1 : 4), hazard.reach());
        });
    };
    const std::optional<Order> shot = shoot(game, tank);
    Order order = shot ? *shot : travel(game, tank, route, choose_goal(game, tank), random);
    const Direction way = order.way.value_or(tank.heading);
    for (const Hazard& hazard : game.hazards) {
        order.fire |= hazard.mine &&
                      line_of_fire(game, tank.center(), Rect::around(hazard.position, {16, 16}), 4 * tank_side) == way;
    }
    return safe(order) ? order : Order{.fire = order.fire && way == tank.heading};
}

Order duellist_order(const Tanks& game, Tank& tank, Random& random) {
    constexpr int glance_ticks = 20;
    const bool dreams =
        Random(tank.id * 100'000 + tank.age / glance_ticks).chance(0.6f * game.tuning().difficulty.sloth - 0.2f);
    return dreams ? travel(game, tank, tank.route, choose_goal(game, tank), random)
                  : ace_order(game, tank, tank.route, random);
}

}  // namespace upright::tanks

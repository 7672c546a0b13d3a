// The computer in a player's tank: it parries or dodges, shoots what it can, and hunts what most threatens the base.
#include "tanks/ai/aiming.hpp"
#include "tanks/ai/computer.hpp"
#include "tanks/ai/routes.hpp"

namespace upright::tanks {
namespace {

/// It ignores a projectile that is more ticks away than this.
constexpr float danger_ticks = 34;
/// It can shoot down a projectile whose path is this near to its middle.
constexpr float parry_width = 6;
/// It keeps this far outside a mortar round's blast, and needs this much room to drive out of one.
constexpr float mortar_margin = 4;
constexpr int escape_room = 10;
/// It shoots at tanks from this far in the open. Through brick, and at mines, it shoots from nearer.
constexpr int long_range = 7 * tank_side;
constexpr int short_range = 4 * tank_side;

// A goal's cost is in pixels. For a tank, it is its distance from the base and this part of its distance from here.
constexpr float travel_weight = 0.6f;
/// This is added for a tank that is not after the base.
constexpr int harmless_cost = 90;
/// One of these is added to the distance of a pick-up.
constexpr int pickup_cost = 110;
constexpr int versus_pickup_cost = -60;

struct Threat {
    Vec2 from;
    Direction way{};
    float ticks = 0;
    /// How far the tank's middle is to the right of its path.
    float aside = 0;
};

/// The soonest projectile, or aimed shot, that would hit the tank if it had that box.
std::optional<Threat> threat_to(const Battle& battle, const Tank& tank, Rect box, int reaction) {
    std::optional<Threat> soonest;
    const auto consider = [&](Vec2 from, Direction way, float speed, int delay) {
        const Vec2 gap = box.center() - from;
        const float ahead = dot(gap, offset(way));
        const Threat threat{
            .from = from, .way = way, .ticks = (ahead - box.w / 2) / speed + delay, .aside = cross(offset(way), gap)};
        const bool passed = ahead < -box.w / 2 - 3;
        const bool misses = std::abs(threat.aside) >= box.w / 2 + 2;
        const bool shielded = std::max(threat.ticks, 0.f) + 2 < tank.shield;
        if (passed || misses || shielded || threat.ticks > danger_ticks) return;
        if (soonest && soonest->ticks <= threat.ticks) return;
        if (in_plain_sight(battle, from, way, box)) soonest = threat;
    };
    for (const Projectile& projectile : battle.projectiles().all()) {
        if (projectile.team != tank.team && projectile.age >= reaction)
            consider(projectile.position, projectile.way, projectile.speed, 0);
    }
    for (const Tank& other : battle.tanks()) {
        if (other.aiming > 0 && battle.frozen() == 0)
            consider(other.center(), other.heading, other.model.gun.shell_speed, other.aiming);
    }
    return soonest;
}

std::optional<Order> escape_mortar(const Battle& battle, const Tank& tank, int reaction) {
    const bool targeted = std::ranges::any_of(battle.explosives().all(), [&](const Explosive& explosive) {
        return !explosive.mine && overlaps(tank.box().grown(mortar_margin), explosive.reach());
    });
    if (!targeted) return std::nullopt;
    for (const int quarters : {0, 1, 3, 2}) {
        const Direction way = turned(tank.heading, quarters);
        const Cell step = offset(way) * escape_room;
        if (battle.fits(tank, tank.position + step) && !threat_to(battle, tank, tank.box() + step, reaction))
            return Order{.way = way};
    }
    return std::nullopt;
}

std::optional<Order> parry_or_dodge(const Battle& battle, const Tank& tank, int reaction) {
    const std::optional<Threat> threat = threat_to(battle, tank, tank.box(), reaction);
    if (!threat) return std::nullopt;
    const Order parry = face_and_fire(tank, opposite(threat->way));
    const bool shot_is_out = std::ranges::any_of(battle.projectiles().all(), [&](const Projectile& projectile) {
        return projectile.tank_id == tank.id && projectile.way == opposite(threat->way) &&
               dot(threat->from - projectile.position, offset(projectile.way)) > 0;
    });
    if (std::abs(threat->aside) <= parry_width && (battle.projectiles().can_fire(tank) || shot_is_out)) return parry;
    const int nearer_side = threat->aside < 0 ? -1 : 1;
    for (const int side : {nearer_side, -nearer_side}) {
        const Direction way = turned(threat->way, side);
        const float needed = tank_side / 2.f + 3 - threat->aside * side;
        const bool in_time = needed / tank.model.speed <= threat->ticks + 1;
        if (in_time && battle.fits(tank, tank.position + offset(way) * static_cast<int>(needed)))
            return Order{.way = way};
    }
    return parry;
}

bool spares_own_wall(const Battle& battle, const Tank& tank, Direction way, float reach) {
    const Rect base = battle.base().box();
    const Vec2 end = tank.center() + Vec2(offset(way)) * reach;
    return battle.scenario().versus() ||
           !overlaps(bounds(Segment{tank.center(), end}).grown(3), base.grown(cell_side - 1)) ||
           battle.base().fortified() > 0 || !battle.terrain().has(base.grown(cell_side), Tile::brick);
}

std::optional<Order> shoot(const Battle& battle, const Tank& tank) {
    std::optional<Order> best;
    float nearest = field.w;
    for (const Tank& other : battle.tanks()) {
        const float gap = distance(other.center(), tank.center());
        if (other.team == tank.team || other.shield > 0 || gap >= nearest) continue;
        const std::optional<Direction> way = line_of_fire(battle, tank.center(), other.box(), long_range);
        if (!way) continue;
        const bool clear = in_plain_sight(battle, tank.center(), *way, other.box());
        if (!clear && (gap > short_range || !spares_own_wall(battle, tank, *way, gap))) continue;
        best = face_and_fire(tank, *way);
        nearest = gap;
    }
    return best;
}

bool is_after_base(const Battle& battle, const Tank& tank) {
    if (tank.role != Role::enemy) return false;
    const Tactic tactic = battle.tuning().enemies[tank.kind].tactic;
    return tactic == Tactic::raid || tactic == Tactic::charge || tactic == Tactic::flank;
}

Goal choose_goal(const Battle& battle, const Tank& tank) {
    const bool versus = battle.scenario().versus();
    const Rect base = battle.base().box();
    // With nothing to do, it waits in the middle, or in front of the base on its own side.
    Goal goal{.target = versus ? Rect::around(field.center(), {tank_side, tank_side})
                               : base + Vec2((4 * tank.owner - 2) * tank_side, -4 * tank_side)};
    float least = std::numeric_limits<float>::max();
    for (const Tank& other : battle.tanks()) {
        if (other.team == tank.team) continue;
        const float from_base =
            versus ? 0 : distance(other.center(), base.center()) + (is_after_base(battle, other) ? 0 : harmless_cost);
        const float cost = distance(other.center(), tank.center()) * travel_weight + from_base;
        if (cost >= least) continue;
        least = cost;
        goal = {.target = other.box(), .range = short_range};
    }
    for (const Pickup& pickup : battle.pickups().all()) {
        const float cost = distance(pickup.position, tank.center()) + (versus ? versus_pickup_cost : pickup_cost);
        if (cost >= least) continue;
        least = cost;
        goal = {.target = pickup.box().grown(-4)};
    }
    return goal;
}

bool is_safe_to_drive(const Battle& battle, const Tank& tank, Direction way, int reaction) {
    // A turn snaps to the grid, which may be back into the path of what it has just dodged.
    const Rect box = at_right_angles(way, tank.heading) ? cell_box(tank.cell(), 2) : tank.box();
    const Rect next = box + offset(way) * 3;
    if (threat_to(battle, tank, next, reaction)) return false;
    return std::ranges::none_of(battle.explosives().all(), [&](const Explosive& explosive) {
        return overlaps(next.grown(explosive.mine ? -1 : mortar_margin), explosive.reach());
    });
}

bool has_mine_ahead(const Battle& battle, const Tank& tank, Direction way) {
    return std::ranges::any_of(battle.explosives().all(), [&](const Explosive& explosive) {
        const Rect target = Rect::around(explosive.position, {16, 16});
        return explosive.mine && line_of_fire(battle, tank.center(), target, short_range) == way;
    });
}

}  // namespace

Order expert_order(const Battle& battle, const Tank& tank, Route& route, Random& random, int reaction) {
    if (const std::optional<Order> order = escape_mortar(battle, tank, reaction)) return *order;
    if (const std::optional<Order> order = parry_or_dodge(battle, tank, reaction)) return *order;
    const std::optional<Order> shot = shoot(battle, tank);
    Order order = shot ? *shot : travel(battle, tank, route, choose_goal(battle, tank), random);
    const Direction way = order.way.value_or(tank.heading);
    if (has_mine_ahead(battle, tank, way)) order.fire = true;
    if (!order.way || is_safe_to_drive(battle, tank, way, reaction)) return order;
    return {.fire = order.fire && way == tank.heading};
}

Order versus_bot_order(const Battle& battle, const Tank& tank, Route& route, Random& random) {
    constexpr int lapse_ticks = 20;
    const float lapse_chance = 0.6f * battle.tuning().difficulty.reload_factor - 0.2f;
    const bool lapses = Random(tank.id * 100'000 + tank.age / lapse_ticks).chance(lapse_chance);
    if (lapses) return travel(battle, tank, route, choose_goal(battle, tank), random);
    return expert_order(battle, tank, route, random);
}

}  // namespace upright::tanks

#include "tanks/rules/projectiles.hpp"

namespace upright::tanks {
namespace {

/// Projectiles cancel from further apart than they look, so that one can be shot down on purpose.
constexpr float cancel_margin = 3;
/// The pixels between the barrels of an ordinary tank. Those of a larger one are further apart.
constexpr int barrel_gap = 7;
/// A projectile starts this far inside the hull, so that it cannot start inside a wall.
constexpr int muzzle_inset = 2;
constexpr int power_for_deep_cut = 2;
constexpr int power_for_steel = 3;

/// All that it covers during this tick.
Rect path_of(const Projectile& projectile) {
    const Vec2 motion = projectile.motion();
    return Rect::around(projectile.position + motion / 2,
                        projectile.box().size() + Vec2(std::abs(motion.x), std::abs(motion.y)));
}

bool cancel(const Projectile& a, const Projectile& b) {
    if (a.team == b.team || !overlaps(path_of(a).grown(cancel_margin), path_of(b))) return false;
    return static_cast<bool>(sweep(a.box().grown(cancel_margin), a.motion(), b.box(), b.motion()));
}

/// It breaks a slice as wide as a tank. The slice is a little short of whole pieces each way, to spare the next ones.
void hit_wall(const Projectile& projectile, Terrain& terrain, Events& events) {
    const float depth = (projectile.power >= power_for_deep_cut ? 2 : 1) * piece_side - 1;
    const Vec2 size = horizontal(projectile.way) ? Vec2(depth, tank_side - 1) : Vec2(tank_side - 1, depth);
    const Vec2 forward = offset(projectile.way);
    const Vec2 middle = projectile.position + forward * (projectile.box().w / 2 + 0.5f + depth / 2);
    const bool broke = terrain.smash(Rect::around(middle, size), projectile.power >= power_for_steel);
    events.emplace_back(ProjectileHitWall{.at = projectile.position,
                                          .slice = middle,
                                          .way = projectile.way,
                                          .broke = broke,
                                          .from_player = projectile.owner != nobody});
}

}  // namespace

bool Projectiles::can_fire(const Tank& tank) const {
    return tank.reload == 0 && std::ranges::count(projectiles_, tank.id, &Projectile::tank_id) < tank.model.gun.shells;
}

void Projectiles::fire(const Tank& tank, Events& events) {
    launch(tank, tank.heading, tank.model.gun.barrels, events);
    if (tank.model.gun.broadside) {
        for (const int quarters : {1, 2, 3}) launch(tank, turned(tank.heading, quarters), 1, events);
    }
    events.emplace_back(TankFired{TankSnapshot(tank)});
}

void Projectiles::launch(const Tank& tank, Direction way, int barrels, Events& events) {
    const int gap = barrel_gap * tank.side() / tank_side;
    for (int barrel = 0; barrel < barrels; ++barrel) {
        const Vec2 muzzle = tank.center() + Vec2(offset(way)) * (tank.side() / 2.f - muzzle_inset) +
                            perpendicular(offset(way)) * (gap * (barrel - (barrels - 1) / 2.f));
        projectiles_.push_back({.position = muzzle,
                                .way = way,
                                .speed = tank.model.gun.shell_speed,
                                .power = tank.model.gun.power,
                                .tank_id = tank.id,
                                .owner = tank.owner,
                                .team = tank.team});
        events.emplace_back(ProjectileLaunched{muzzle, way});
    }
}

void Projectiles::cancel_pairs(Events& events) {
    for (auto a = projectiles_.begin(); a != projectiles_.end(); ++a) {
        for (auto b = a + 1; b != projectiles_.end() && !a->spent; ++b) {
            if (b->spent || !cancel(*a, *b)) continue;
            a->spent = true;
            b->spent = true;
            events.emplace_back(ProjectilesCancelled{a->position, b->position});
        }
    }
}

std::optional<Hit> Projectiles::move(Projectile& projectile, Terrain& terrain, Rect base, std::span<const Tank> tanks,
                                     Events& events) {
    ++projectile.age;
    const Rect path = path_of(projectile);
    // The part of the tick after which it reaches a target, or 1 if it does not.
    const auto time_to = [&](const auto& target) {
        return overlaps(target, path) ? sweep(projectile.box(), projectile.motion(), target).time : 1;
    };
    const float to_wall = time_to(terrain.walls());
    const float to_base = time_to(base);
    float time = std::min(to_wall, to_base);
    const Tank* struck = nullptr;
    for (const Tank& tank : tanks) {
        if (!tank.alive() || tank.team == projectile.team) continue;
        const float to_tank = time_to(tank.box());
        if (to_tank >= time) continue;
        time = to_tank;
        struck = &tank;
    }
    projectile.position += projectile.motion() * time;
    projectile.spent = time < 1 || !contains(field, projectile.position);

    if (struck != nullptr) {
        events.emplace_back(ProjectileHitTank{projectile.position});
        return Hit{struck, projectile.owner};
    }
    if (to_base < to_wall) {
        if (projectile.owner == nobody) return Hit{};
        events.emplace_back(ProjectileHitOwnBase{projectile.position});
    } else if (to_wall < 1) {
        hit_wall(projectile, terrain, events);
    } else if (projectile.spent) {
        events.emplace_back(ProjectileLeftField{projectile.position});
    }
    return std::nullopt;
}

}  // namespace upright::tanks

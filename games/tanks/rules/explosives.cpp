#include "tanks/rules/explosives.hpp"

namespace upright::tanks {
namespace {

constexpr int most_explosives = 12;
/// A blast that only grazes a tank by this many pixels does no harm.
constexpr float graze = 3;
/// A player's projectile sets off a mine from this far.
constexpr float sweeping_range = 10;

}  // namespace

void Explosives::deploy(const Tank& tank, std::span<const Tank> tanks, const Terrain& terrain, const Times& times,
                        Events& events) {
    if (std::ssize(explosives_) >= most_explosives) return;
    const auto due = [&](int period) { return period > 0 && tank.age % period == 0; };
    // Nobody could see a mine in the forest.
    if (due(tank.model.mines) && terrain.under(tank.center()) != Tile::forest) {
        explosives_.push_back({.position = tank.center(), .mine = true, .fuse = times.mine});
        events.emplace_back(MineLaid{tank.center()});
    }
    if (!due(tank.model.mortars)) return;
    for (const Tank& target : tanks) {
        if (target.is_player()) explosives_.push_back({.position = target.center(), .fuse = times.mortar});
    }
    events.emplace_back(MortarFired{tank.center()});
}

void Explosives::burn(Explosive& explosive, std::span<const Tank> tanks, std::span<const Projectile> projectiles,
                      Events& events) {
    --explosive.fuse;
    if (!explosive.mine) {
        if (explosive.fuse == 0) events.emplace_back(MortarLanded{explosive.position});
        return;
    }
    const auto drives_on_it = [&](const Tank& tank) { return catches(explosive, tank); };
    const auto hits_it = [&](const Projectile& projectile) {
        return projectile.owner != nobody && within(projectile.position, explosive.position, sweeping_range);
    };
    if (std::ranges::any_of(tanks, drives_on_it) || std::ranges::any_of(projectiles, hits_it)) explosive.fuse = 0;
    if (explosive.fuse == 0) events.emplace_back(MineExploded{explosive.position});
}

bool Explosives::catches(const Explosive& explosive, const Tank& tank) {
    return tank.is_player() && tank.alive() && overlaps(tank.box().grown(-graze), explosive.reach());
}

}  // namespace upright::tanks

#include "tanks.hpp"

namespace upright::tanks {
namespace {

constexpr int bomb_damage = 4;

}  // namespace

void Tanks::drop_pickup(Tick& tick, Vec2 at) {
    // One that would sink, or lie in steel, lands somewhere else.
    for (int step = 0;
         step < field_cells.area() && (terrain.under(at) == Tile::water || terrain.under(at) == Tile::steel); ++step) {
        at = tick.random().inside(field.grown(-cell_side));
    }
    Gift gift = tick.random().pick(tuning().gifts);
    const bool useless = (gift == Gift::boat && !terrain.has(field, Tile::water)) ||
                         (versus() && (gift == Gift::fortify || gift == Gift::life));
    if (useless) gift = Gift::gun;
    pickups.push_back({gift, at, tuning().times.pickup});
    play_at(tick, sounds::coin, at);
}

bool Tanks::offer(Tick& tick, Pickup& pickup) {
    for (Tank& tank : tanks) {
        if (tank.owner == Tank::nobody || tank.armour <= 0 || !overlaps(tank.box(), pickup.box())) continue;
        play_at(tick, pickup.gift == Gift::life ? "extra_life" : sounds::power_up, pickup.position);
        sparkle(tick, pickup.position, colors::yellow, 24);
        if (tank.owner < plan->people) add_score(tick, tuning().points.pickup, pickup.position);
        give(tick, tank, pickup.gift);
        return false;
    }
    return --pickup.left > 0;
}

void Tanks::give(Tick& tick, Tank& tank, Gift gift) {
    Player& player = players[tank.owner];
    const auto& times = tuning().times;
    switch (gift) {
    case Gift::gun: player.gun = std::min<int>(player.gun + 1, tuning().guns.size() - 1); break;
    case Gift::shield: tank.shield = times.shield; break;
    case Gift::boat: tank.boat = true; break;
    case Gift::life: ++player.lives; break;
    case Gift::freeze:
        frozen = times.freeze / (versus() ? 4 : 1);
        freezer_ = tank.owner;
        break;
    case Gift::fortify:
        fortified = times.fortify;
        wall_base(Tile::steel);
        break;
    case Gift::bomb:
        tick.flash(colors::white.with_alpha(0.4f));
        for (Tank& other : tanks) {
            if (other.armour > 0 && foes(tank.owner, other.owner)) hurt(tick, other, bomb_damage, tank.owner);
        }
        break;
    }
}

void Tanks::wall_base(Tile tile) {
    const Cell corner = cell_of(base.corner() / cell_side) - Cell{1, 1};
    for (const Cell part : Cells({4, 4})) {
        const Cell cell = corner + part;
        const auto in_the_way = [&](const Tank& tank) { return overlaps(tank.box(), cell_box(cell)); };
        const bool designed = stage->terrain(cell) == Tile::steel || stage->terrain(cell) == Tile::water;
        const auto marked = [&](Cell back) { return stage->tiles.at(cell - back) >= Tile::base; };
        const bool kept_clear = marked({0, 0}) || marked({1, 0}) || marked({0, 1}) || marked({1, 1});
        if (!designed && !kept_clear && std::ranges::none_of(tanks, in_the_way)) terrain.build(cell, tile);
    }
}

}  // namespace upright::tanks

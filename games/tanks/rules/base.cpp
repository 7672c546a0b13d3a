#include "tanks/rules/base.hpp"

namespace upright::tanks {

void Base::hit(Events& events) {
    if (fallen()) return;
    --armour_;
    events.emplace_back(BaseDamaged{box_.center(), fallen()});
}

void Base::fortify(int ticks, const Stage& stage, std::span<const Tank> tanks, Terrain& terrain) {
    fortified_ = ticks;
    build_wall(Tile::steel, stage, tanks, terrain);
}

void Base::step(const Stage& stage, std::span<const Tank> tanks, Terrain& terrain) {
    if (fortified_ == 0) return;
    --fortified_;
    if (fortified_ == 0) build_wall(Tile::brick, stage, tanks, terrain);
}

void Base::build_wall(Tile tile, const Stage& stage, std::span<const Tank> tanks, Terrain& terrain) const {
    const Cell corner = cell_of(box_.corner() / cell_side) - Cell{1, 1};
    for (const Cell part : Cells({4, 4})) {
        const Cell cell = corner + part;
        const auto in_the_way = [&](const Tank& tank) { return overlaps(tank.box(), cell_box(cell)); };
        // The stage's own steel and water stay, and so does the ground under the base, a start or a gate.
        const bool designed = stage.terrain(cell) == Tile::steel || stage.terrain(cell) == Tile::water;
        const auto marked = [&](Cell back) { return stage.tiles.at(cell - back) >= Tile::base; };
        const bool kept_clear = marked({0, 0}) || marked({1, 0}) || marked({0, 1}) || marked({1, 1});
        if (!designed && !kept_clear && std::ranges::none_of(tanks, in_the_way)) terrain.build(cell, tile);
    }
}

}  // namespace upright::tanks

#include "tanks/rules/driving.hpp"

namespace upright::tanks {
namespace {

/// A tank that crushes breaks brick once in so many ticks.
constexpr int crush_every = 10;

/// The strip that a box would newly cover by moving a pixel.
Rect leading_edge(Rect box, Direction way) { return intersection(box + offset(way), box + Vec2(offset(way)) * box.w); }

/// Brick that the gun cannot reach gives way to any hull, and all brick gives way to a tank that crushes.
void push_brick(const Tank& tank, Terrain& terrain, Events& events) {
    const Rect edge = leading_edge(tank.box(), tank.heading);
    const Rect before_gun = Rect::around(edge.center(), horizontal(tank.heading) ? Vec2(1, 4) : Vec2(4, 1));
    const bool only_scraps = !overlaps(terrain.walls(), before_gun);
    const bool crushes = tank.model.crushes && tank.age % crush_every == 0;
    if (!only_scraps && !crushes) return;
    if (terrain.smash(edge)) events.emplace_back(BrickCrushed{edge.center()});
}

}  // namespace

bool fits(const Tank& tank, Cell position, const Terrain& terrain, Rect base, std::span<const Tank> tanks) {
    const Rect box{position, tank.box().size()};
    if (keep_inside(box, field) != box || overlaps(box, base) || overlaps(terrain.walls(), box)) return false;
    if (!tank.floats() && terrain.has(box, Tile::water)) return false;
    return std::ranges::none_of(tanks,
                                [&](const Tank& other) { return other.id != tank.id && overlaps(other.box(), box); });
}

void turn(Tank& tank, Direction way, const Terrain& terrain, Rect base, std::span<const Tank> tanks) {
    const Direction old = std::exchange(tank.heading, way);
    if (!at_right_angles(old, way)) return;
    int Cell::*const along = horizontal(old) ? &Cell::x : &Cell::y;
    const int nearest = tank.cell().*along * cell_side;
    const int other = nearest + (tank.position.*along < nearest ? -cell_side : cell_side);
    Cell snapped = tank.position;
    for (const int line : {nearest, other}) {
        snapped.*along = line;
        if (!fits(tank, snapped, terrain, base, tanks)) continue;
        tank.position = snapped;
        return;
    }
}

bool advance(Tank& tank, Terrain& terrain, Rect base, std::span<const Tank> tanks, Events& events) {
    const Cell ahead = tank.position + offset(tank.heading);
    if (!fits(tank, ahead, terrain, base, tanks)) {
        push_brick(tank, terrain, events);
        return false;
    }
    tank.position = ahead;
    events.emplace_back(TankMoved{TankSnapshot(tank), terrain.under(tank.center())});
    return true;
}

}  // namespace upright::tanks

#include "tanks/rules/deadlock.hpp"

#include "tanks/rules/arrivals.hpp"
#include "tanks/rules/driving.hpp"

namespace upright::tanks {
namespace {

Rect tank_box(Cell cell) { return cell_box(cell, 2); }
Rect boss_box(Cell cell) { return keep_inside(cell_box(cell, 4), field); }
Rect base_box(const Stage& stage) { return tank_box(stage.marks(Tile::base)[0]); }

bool has_room_for_player(const Stage& stage, Cell start) {
    const Terrain terrain(stage);
    const Tank player{.role = Role::player};
    return std::ranges::any_of(places_beside_start, [&](Cell aside) {
        return fits(player, (start + aside) * cell_side, terrain, base_box(stage), {});
    });
}

/// A boss breaks the walls where it tries to arrive, but waits while a player stands there.
bool has_room_for_boss(const Stage& stage) {
    const std::vector<Cell> gates = stage.marks(Tile::enemy);
    std::vector<Rect> boxes{boss_box(first_boss_place(gates))};
    for (const Cell gate : gates) {
        // A smaller enemy comes in its place there.
        if (overlaps(boss_box(gate), base_box(stage))) return true;
        boxes.push_back(boss_box(gate));
    }
    Stage broken = stage;
    for (const Cell cell : Cells(field_cells)) {
        const auto breaks = [&](Rect box) { return overlaps(box, cell_box(cell)); };
        if (broken.tiles[cell] == Tile::steel && std::ranges::any_of(boxes, breaks)) broken.tiles[cell] = Tile::ground;
    }
    const FlowField reached = broken.reachable(stage.marks(Tile::start)[0]);
    for (const Cell place : Cells(field_cells)) {
        if (!reached.reaches(place) || overlaps(tank_box(place), base_box(stage))) continue;
        const auto is_free = [&](Rect box) {
            return !overlaps(box, tank_box(place)) && !overlaps(box, base_box(stage));
        };
        if (std::ranges::any_of(boxes, is_free)) return true;
    }
    return false;
}

}  // namespace

std::optional<Deadlock> find_deadlock(const Stage& stage) {
    const std::vector<Cell> gates = stage.marks(Tile::enemy);
    if (std::ranges::all_of(gates, [&](Cell gate) { return overlaps(tank_box(gate), base_box(stage)); })) {
        return Deadlock{"The base is in the way of this arrival.", gates[0]};
    }
    for (const Cell start : stage.marks(Tile::start)) {
        if (!has_room_for_player(stage, start)) return Deadlock{"The base is in the way of this start.", start};
    }
    if (stage.boss > 0 && !has_room_for_boss(stage))
        return Deadlock{"The boss has no room at this arrival.", gates[gates.size() / 2]};
    return std::nullopt;
}

std::vector<Deadlock> blocked_arrivals(const Stage& stage) {
    const std::vector<Cell> gates = stage.marks(Tile::enemy);
    std::vector<Deadlock> blocked;
    for (const Cell gate : gates) {
        if (overlaps(tank_box(gate), base_box(stage)))
            blocked.push_back({"The base is in the way of this arrival.", gate});
    }
    if (stage.boss > 0 && overlaps(boss_box(first_boss_place(gates)), base_box(stage))) {
        blocked.push_back({"The boss has no room at this arrival.", gates[gates.size() / 2]});
    }
    return blocked;
}

}  // namespace upright::tanks

#include "tanks/rules/pickups.hpp"

namespace upright::tanks {
namespace {

bool is_useless(PickupKind kind, const Scenario& scenario, const Terrain& terrain) {
    if (kind == PickupKind::boat) return !terrain.has(field, Tile::water);
    return scenario.versus() && (kind == PickupKind::fortify || kind == PickupKind::life);
}

}  // namespace

void Pickups::drop(Vec2 at, const Scenario& scenario, const Terrain& terrain, Random& random, Events& events) {
    const auto out_of_reach = [&] { return terrain.under(at) == Tile::water || terrain.under(at) == Tile::steel; };
    for (int tries = 0; tries < field_cells.area() && out_of_reach(); ++tries)
        at = random.inside(field.grown(-cell_side));
    PickupKind kind = random.pick(scenario.tuning.pickups);
    if (is_useless(kind, scenario, terrain)) kind = PickupKind::gun;
    pickups_.push_back({kind, at, scenario.tuning.times.pickup});
    events.emplace_back(PickupDropped{at});
}

}  // namespace upright::tanks

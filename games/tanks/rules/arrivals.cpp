#include "tanks/rules/arrivals.hpp"

#include "tanks/rules/driving.hpp"

namespace upright::tanks {
namespace {

constexpr int room_per_partner = 2;
/// Survival has room for one more enemy after every so many stages, up to a limit.
constexpr int stages_per_extra_room = 3;
constexpr int most_extra_room = 4;
/// The next enemy comes this many times sooner to an empty field, and this many times later beside a boss.
constexpr int empty_field_hurry = 4;
constexpr int boss_delay = 3;
/// The index of the first enemy that carries a pick-up.
constexpr int first_carrier = 2;
/// An enemy that has waited this many times as long as usual tries another gate, so that nobody can hold the enemies
/// off by parking on theirs.
constexpr int gate_patience = 3;

/// Moves a tank to a cell, or as near to it as keeps it on the field.
void place_at(Tank& tank, Cell cell) {
    tank.position = cell_of(keep_inside(Rect{cell * cell_side, tank.box().size()}, field).corner());
}

void make_enemy(Tank& tank, int kind, const Tuning& tuning) {
    tank.role = Role::enemy;
    tank.kind = kind;
    tank.model = tuning.enemies[kind].model;
}

void move_to_another_gate(Tank& tank, const Stage& stage, const Tuning& tuning, Rect base, Random& random) {
    place_at(tank, random.pick(stage.marks(Tile::enemy)));
    if (!overlaps(tank.box(), base)) return;
    // A boss is too large for a gate beside the base, so the first kind of enemy that crushes comes in its place.
    const auto& kinds = tuning.enemies;
    const auto heavy = std::ranges::find_if(kinds, [](const EnemyKind& kind) { return kind.model.crushes; });
    make_enemy(tank, heavy == kinds.end() ? 0 : static_cast<int>(heavy - kinds.begin()), tuning);
}

}  // namespace

Arrivals::Arrivals(const Scenario& scenario, int stage_index)
    : people_(scenario.people), room_(scenario.tuning.difficulty.crowd + room_per_partner * (people_ - 1)) {
    if (scenario.mode == Mode::survival) room_ += std::min(stage_index / stages_per_extra_room, most_extra_room);
}

bool Arrivals::all_came(const Stage& stage) const {
    return announced_ >= std::ssize(stage.enemies) && waiting_.empty();
}

void Arrivals::announce(const Stage& stage, const Tuning& tuning, std::span<const Tank> tanks, Events& events) {
    const auto present = count_enemies(tanks) + std::ssize(waiting_);
    until_next_ -= present == 0 ? empty_field_hurry : 1;
    if (until_next_ > 0 || present >= room_ || announced_ >= std::ssize(stage.enemies)) return;
    until_next_ = tuning.difficulty.arrival_gap * (find_boss(tanks) ? boss_delay : 1) / people_;

    const std::vector<Cell> gates = stage.marks(Tile::enemy);
    Tank enemy{.position = gates[announced_ % gates.size()] * cell_side,
               .heading = Direction::down,
               .carrier = announced_ % tuning.carrier_every == first_carrier % tuning.carrier_every};
    make_enemy(enemy, tuning.kind_of(stage.enemies[announced_]), tuning);
    waiting_.push_back({enemy});
    if (announced_ == 0 && stage.boss > 0) {
        const int kind = stage.boss - 1;
        Tank boss{.role = Role::boss, .kind = kind, .model = tuning.bosses[kind], .heading = Direction::down};
        place_at(boss, first_boss_place(gates));
        // It is announced for twice as long.
        waiting_.push_back({boss, -tuning.times.arrival});
        events.emplace_back(BossAnnounced{});
    }
    ++announced_;
    events.emplace_back(EnemyAnnounced{enemy.center()});
}

void Arrivals::admit(const Stage& stage, const Tuning& tuning, Rect base, Terrain& terrain, Fleet& fleet,
                     Random& random, Events& events) {
    const int wait = tuning.times.arrival;
    for (auto& [tank, age] : waiting_) {
        ++age;
        if (age < wait) continue;
        if (tank.role == Role::boss) terrain.smash(tank.box(), true);
        if (fits(tank, tank.position, terrain, base, fleet.tanks())) {
            tank.id = fleet.take_id();
            // A boss has half as much armour again against two players.
            tank.armour = tank.role == Role::boss ? tank.model.armour * (people_ + 1) / 2 : tank.model.armour;
            tank.reload = wait / 2;
            fleet.add(tank, events);
        } else if (age >= gate_patience * wait) {
            move_to_another_gate(tank, stage, tuning, base, random);
            age = 0;
        }
    }
    std::erase_if(waiting_, [](const Arrival& arrival) { return arrival.tank.id != 0; });
}

bool spawn_player(int player, int gun_level, const Scenario& scenario, const Stage& stage, const Terrain& terrain,
                  Rect base, Fleet& fleet, Events& events) {
    // In versus, the first two players begin in opposite corners.
    constexpr std::array versus_starts{0, 3, 1, 2};
    const std::vector<Cell> starts = stage.marks(Tile::start);
    const Cell start = starts[(scenario.versus() ? versus_starts[player] : player) % starts.size()];
    Tank tank{.id = fleet.take_id(),
              .role = Role::player,
              .model = scenario.tuning.player_model(gun_level),
              .owner = player,
              .team = scenario.versus() ? player : 0,
              .human = player < scenario.people,
              .heading = start.y < field_cells.h / 2 ? Direction::down : Direction::up,
              .shield = scenario.tuning.times.respawn_shield};
    for (const Cell aside : places_beside_start) {
        tank.position = (start + aside) * cell_side;
        if (!fits(tank, tank.position, terrain, base, fleet.tanks())) continue;
        fleet.add(tank, events);
        return true;
    }
    return false;
}

}  // namespace upright::tanks

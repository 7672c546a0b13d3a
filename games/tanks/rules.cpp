// The course of a game: stages, arrivals, lives and the end.
#include "tanks.hpp"

namespace upright::tanks {
namespace {

constexpr int most_score = 99'999'999;
constexpr int most_lives = 9;
constexpr int victory_ticks = 380;

/// More of them, and of more kinds, with each wave.
Stage survival_stage(int wave, Random& random) {
    Stage stage = generate_stage(random, false);
    stage.enemies.clear();
    for (int count = std::min(10 + 2 * wave, 40); count > 0; --count) {
        stage.enemies += enemy_letters[random.one_in(3 + wave / 3) ? 0 : random.below(std::min(2 + wave, enemy_kinds))];
    }
    if (wave % 5 == 4) stage.boss = wave / 5 % boss_count + 1;
    return stage;
}

}  // namespace

Tanks::Tanks(Setup& setup) : plan(std::make_shared<const Plan>(read_plan(setup))), stage_index(plan->first_stage) {
    const int count = versus() ? std::clamp(plan->people + setup.number("bots"), 2, max_players) : plan->people;
    // A late start gets some of the gun that would have been earned on the way.
    players.assign(count, {.lives = tuning().difficulty.lives, .gun = std::min(stage_index / 5, 2)});
    begin_stage(setup.random());
}

void Tanks::enter(Phase next) {
    phase = next;
    phase_age = 0;
}

void Tanks::begin_stage(Random& random) {
    if (plan->stages.empty()) {
        stage = std::make_shared<const Stage>(versus() ? generate_stage(random, true)
                                                       : survival_stage(stage_index, random));
    } else {
        stage = {plan, &plan->stages[(stage_index - plan->first_stage) % plan->stages.size()]};
    }
    terrain = Terrain(*stage);
    base = versus() ? Rect() : cell_box(stage->marks(Tile::base)[0], 2);
    base_armour = tuning().difficulty.base_armour;
    tanks.clear();
    arrivals.clear();
    shells.clear();
    hazards.clear();
    pickups.clear();
    tracks = {};
    announced = frozen = fortified = until_arrival_ = 0;
    // A partner who has lost every life is back for the next stage.
    for (Player& player : players) player = {.lives = std::max(player.lives, 1), .gun = player.gun};
    enter(Phase::intro);
}

Model Tanks::model_of(const Tank& tank) const {
    if (tank.kind == Kind::player)
        return {tuning().player_speed, 1, tuning().points.duel, tuning().guns[players[tank.owner].gun]};
    return tank.kind == Kind::boss ? boss_model().model : tuning().enemies[static_cast<int>(tank.kind)];
}

const Tank* Tanks::tank_of(int player) const {
    const auto found = std::ranges::find(tanks, player, &Tank::owner);
    return found == tanks.end() ? nullptr : &*found;
}

const Tank* Tanks::boss() const {
    const auto found = std::ranges::find(tanks, Kind::boss, &Tank::kind);
    return found == tanks.end() ? nullptr : &*found;
}

std::string_view Tanks::song() const {
    if (phase == Phase::victory) return "parade";
    if (phase >= Phase::cleared) return "";
    if (stage->boss > 0 && !versus()) return "juggernaut";
    return std::array{"advance", "dust", "frost", "foundry"}[stage->theme];
}

void Tanks::step(Tick& tick) {
    ++age;
    ++phase_age;
    popups.step();
    if (phase != Phase::tally && phase != Phase::victory) fight(tick);
    const auto& times = tuning().times;
    if (phase == Phase::intro && phase_age >= times.intro) enter(Phase::fight);
    if (phase == Phase::fight) judge(tick);
    if (phase == Phase::cleared && phase_age >= times.ending) {
        add_score(tick, stage_bonus());
        enter(Phase::tally);
    }
    if (phase == Phase::tally) {
        if (phase_age <= 12 * enemy_kinds && phase_age % 12 == 0) tick.play("tally");
        if (phase_age >= times.tally || (phase_age > times.tally / 3 && tick.pad().pressed(Button::fire)))
            leave_tally(tick);
    }
    if (phase == Phase::victory) fireworks(tick, field.grown(-50));
    if (phase == Phase::victory && phase_age >= victory_ticks)
        tick.finish(Outcome::won, {.message = "The war is over"});
    if (phase == Phase::defeat && phase_age >= times.ending)
        tick.finish(Outcome::lost, {.message = base_armour <= 0 ? "The base has fallen" : ""});
    tick.music(song());
}

void Tanks::fight(Tick& tick) {
    count_down(frozen);
    if (fortified > 0 && --fortified == 0) wall_base(Tile::brick);
    for (int player = 0; player < std::ssize(players); ++player) respawn(tick, player);
    if (phase == Phase::fight && !versus()) announce(tick);
    update_all(arrivals, [&](Arrival& arrival) { return !arrive(tick, arrival); });
    if (versus() && tick.every(tuning().times.versus_gift)) drop_pickup(tick, tick.random().inside(field.grown(-60)));

    for (Tank& tank : tanks) run_tank(tick, tank);
    cancel_shells(tick);
    update_all(shells, [&](Shell& shell) { return !shell.spent && move_shell(tick, shell); });
    update_all(hazards, [&](Hazard& hazard) { return watch_hazard(tick, hazard); });
    update_all(pickups, [&](Pickup& pickup) { return offer(tick, pickup); });
    std::erase_if(tanks, [](const Tank& tank) { return tank.armour <= 0; });
}

void Tanks::judge(Tick& tick) {
    if (versus()) {
        const auto best = std::ranges::max_element(players, {}, [](const Player& player) { return player.kills[0]; });
        if (best->kills[0] < plan->kills_to_win) return;
        constexpr std::array<std::string_view, max_players> winners{"Player 1 wins", "Player 2 wins", "Player 3 wins",
                                                                    "Player 4 wins"};
        const auto winner = best - players.begin();
        return winner < plan->people ? tick.finish(Outcome::won, {.message = winners[winner]})
                                     : tick.finish(Outcome::lost);
    }
    if (base_armour <= 0 || std::ranges::max(players, {}, &Player::lives).lives == 0) {
        tick.play(sounds::lose);
        return enter(Phase::defeat);
    }
    const bool all_came = announced >= std::ssize(stage->enemies) && arrivals.empty();
    if (!all_came || tank_of(Tank::nobody) != nullptr) return;
    shells.clear();
    hazards.clear();
    tick.play(sounds::win);
    if (plan->mode == Mode::campaign) tick.reach("stage", std::min(stage_index + 1, campaign_stages - 1));
    enter(Phase::cleared);
}

int Tanks::stage_bonus() const {
    return tuning().points.stage + (base_armour == tuning().difficulty.base_armour ? tuning().points.intact_base : 0);
}

void Tanks::leave_tally(Tick& tick) {
    if (plan->mode == Mode::campaign && plan->custom) return tick.finish(Outcome::won);
    if (plan->mode == Mode::campaign && stage_index + 1 == campaign_stages) return enter(Phase::victory);
    ++stage_index;
    begin_stage(tick.random());
    tick.transition();
}

void Tanks::announce(Tick& tick) {
    const auto present = std::ranges::count(tanks, Tank::nobody, &Tank::owner) + std::ssize(arrivals);
    const int room = tuning().difficulty.crowd + 2 * (plan->people - 1) +
                     (plan->mode == Mode::survival ? std::min(stage_index / 3, 4) : 0);
    // An empty field is not kept waiting.
    until_arrival_ -= present == 0 ? 4 : 1;
    if (until_arrival_ > 0 || present >= room || announced >= std::ssize(stage->enemies)) return;
    until_arrival_ = tuning().difficulty.arrival_gap * (boss() ? 3 : 1) / plan->people;

    const std::vector<Cell> gates = stage->marks(Tile::enemy);
    Tank tank{.kind = static_cast<Kind>(enemy_letters.find(stage->enemies[announced])),
              .position = gates[announced % gates.size()] * cell_side,
              .heading = Direction::down};
    tank.carrier = announced % tuning().carrier_every == 2 % tuning().carrier_every;
    arrivals.push_back({tank});
    if (announced++ == 0 && stage->boss > 0) {
        const Vec2 corner = keep_inside(cell_box(gates[gates.size() / 2] - Cell{1, 0}, 4), field).corner();
        arrivals.push_back(
            {{.kind = Kind::boss, .position = cell_of(corner), .heading = Direction::down}, -tuning().times.arrival});
        tick.play("siren");
    }
    play_at(tick, "arrival", tank.center());
}

bool Tanks::arrive(Tick& tick, Arrival& arrival) {
    Tank& tank = arrival.tank;
    const int wait = tuning().times.arrival;
    if (++arrival.age < wait) return false;
    if (tank.kind == Kind::boss) terrain.smash(tank.box(), true);
    if (!fits(tank, tank.position)) {
        // Nobody can hold them off for ever by parking on their gate.
        if (arrival.age < 3 * wait) return false;
        tank.position = cell_of(
            keep_inside(Rect{tick.random().pick(stage->marks(Tile::enemy)) * cell_side, tank.box().size()}, field)
                .corner());
        if (overlaps(tank.box(), base)) tank.kind = Kind::crusher;
        arrival.age = 0;
        return false;
    }
    tank.id = ++last_id_;
    tank.armour = model_of(tank).armour * (tank.kind == Kind::boss ? plan->people + 1 : 2) / 2;
    tank.reload = wait / 2;
    tanks.push_back(tank);
    sparkle(tick, tank.center(), colors::white, 14);
    return true;
}

void Tanks::respawn(Tick& tick, int player) {
    Player& own = players[player];
    if (own.respawn == 0 || own.lives == 0 || --own.respawn > 0) return;
    const std::vector<Cell> starts = stage->marks(Tile::start);
    // In versus, two begin in opposite corners.
    const Cell start = starts[(versus() ? std::array{0, 3, 1, 2}[player] : player) % starts.size()];
    Tank tank{.id = ++last_id_, .kind = Kind::player, .owner = player, .shield = tuning().times.respawn_shield};
    if (start.y < field_cells.h / 2) tank.heading = Direction::down;
    for (const Cell aside : {Cell{}, Cell{-2, 0}, Cell{2, 0}, Cell{0, -2}, Cell{0, 2}}) {
        tank.position = (start + aside) * cell_side;
        if (!fits(tank, tank.position)) continue;
        tanks.push_back(tank);
        return sparkle(tick, tank.center(), colors::sky, 20);
    }
    own.respawn = 1;
}

void Tanks::add_score(Tick& tick, int points, std::optional<Vec2> at) {
    score = std::min(score + points, most_score);
    if (at) popups.add(*at, points);
    if (versus() || score / tuning().points.extra_life <= lives_earned_) return;
    ++lives_earned_;
    tick.play("extra_life");
    for (Player& player : players) player.lives = std::min(player.lives + 1, most_lives);
}

void Tanks::trace(Trace& trace) const {
    trace("stage", stage_index + 1);
    trace("phase", phase);
    trace("base", base_armour);
    trace("lives", players, &Player::lives);
    trace("announced", announced);
    trace("tanks", tanks, &Tank::position);
    trace("shells", shells, &Shell::position);
    trace("walls", terrain.walls().tiles().count());
}

}  // namespace upright::tanks

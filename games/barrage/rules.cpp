// The course of a game: formations, mid-boss, formations, boss, and on to the next stage.
#include "barrage.hpp"

namespace upright::barrage {
namespace {

constexpr int most_points = 999'999'999;
constexpr int wreck_ticks = 150;
constexpr int ending_ticks = 900;

}  // namespace

Barrage::Barrage(Setup& setup)
    : content(std::make_shared<const Content>(read_content(setup))),
      stage_index(content->first_stage),
      continues(content->mode == Mode::arcade ? content->difficulty.continues : 0) {
    const int players = setup.players();
    const bool one_pattern = content->mode == Mode::pattern;
    for (int player = 0; player < players; ++player) {
        // Practice begins with the power that would have been gathered on the way.
        const int level = std::min(stage_index + (one_pattern ? 1 : 0), weapon_levels - 1);
        ships.push_back({.model = setup.choice(player == 0 ? "ship" : "second-ship"),
                         .position = {field.center().x + 70 * (player - (players - 1) / 2.f), 310},
                         .lives = one_pattern ? 1 : content->difficulty.lives,
                         .bombs = one_pattern ? 0 : content->difficulty.bombs,
                         .power = level * tuning().power_per_level});
    }
    if (one_pattern) half = content->first_pattern < std::ssize(stage().halves[0].boss.attacks) ? 0 : 1;
}

void Barrage::enter(Phase next) {
    phase = next;
    phase_age = 0;
}

std::string_view Barrage::song() const {
    if (phase == Phase::ending) return "daybreak";
    if (phase == Phase::offer || phase == Phase::tally || (phase == Phase::wreck && half == 1)) return "";
    if (phase == Phase::boss && half == 1) return scene() == stage_count - 1 ? "sovereign" : "onslaught";
    return std::array{"tideline", "canopy", "neon", "thunderhead", "orbit", "heart"}[scene()];
}

void Barrage::step(Tick& tick) {
    ++age;
    ++phase_age;
    if (phase == Phase::offer) {
        offer_continue(tick);
    } else {
        fly(tick);
    }
    tick.music(song());
}

void Barrage::fly(Tick& tick) {
    ++stage_age;
    popups.step();
    for (int* timer : {&chain_time, &bombing, &capture_shown}) count_down(*timer);
    if (chain_time == 0 && phase == Phase::formations && tick.every(4)) chain = std::max(chain - 1, 0);
    for (int player = 0; player < std::ssize(ships); ++player) control(tick, player);
    update_all(shots, [&](Shot& shot) { return !shot.spent && move_shot(shot); });
    land_shots(tick);
    update_all(enemies, [&](Enemy& enemy) { return move_enemy(tick, enemy); });

    if (phase == Phase::formations) send_formations(tick);
    if (phase == Phase::boss) run_boss(tick);
    if (phase == Phase::wreck && phase_age >= (half == 0 ? wreck_ticks / 2 : wreck_ticks)) {
        leave_wreck(tick);
    } else if (phase == Phase::wreck && phase_age % 7 == 0) {
        const Vec2 at = Random(age).inside(bounds(boss->body));
        explode(tick, at, 18);
        play_at(tick, sounds::explosion, at, 1.2f);
    }
    if (phase == Phase::tally && phase_age >= tuning().times.tally) leave_tally(tick);
    if (phase == Phase::ending) fireworks(tick, field.grown(-40));
    if (phase == Phase::ending && phase_age >= ending_ticks)
        tick.finish(Outcome::won, {.message = "The storm is over"});

    std::array<Vec2, max_players> targets;
    std::size_t flying = 0;
    for (const Ship& ship : ships) {
        if (ship.flying()) targets[flying++] = ship.position;
    }
    const std::int64_t fired = hail.bullets.fired();
    hail.step({targets.data(), flying}, tick.random());
    if (hail.bullets.fired() > fired && (tick.every(3) || hail.bullets.fired() > fired + 4)) tick.play("volley");
    if (std::ranges::count(hail.beams, Beam::warning, &Beam::age) > 0) tick.play("beam");
    if (bombing > 0) clear_hail(tick, true);
    for (int player = 0; player < std::ssize(ships); ++player) test_ship(tick, player);
    update_all(items, [&](Item& item) { return move_item(tick, item); });

    const auto finished = [](const Ship& ship) { return ship.lives == 0 && ship.respawn == 0; };
    if (!std::ranges::all_of(ships, finished)) return;
    if (continues == 0) return tick.finish(Outcome::lost);
    before_offer_ = phase;
    age_before_offer_ = phase_age;
    enter(Phase::offer);
}

void Barrage::offer_continue(Tick& tick) {
    constexpr int deaf_ticks = 30;
    if (phase_age % 60 == 1) tick.play("count");
    if (phase_age >= tuning().times.offer || (phase_age > deaf_ticks && tick.pad().pressed(Button::special)))
        return tick.finish(Outcome::lost);
    if (phase_age <= deaf_ticks || !(tick.pad(0).pressed(Button::fire) || tick.pad(1).pressed(Button::fire))) return;
    --continues;
    best_points = score();
    points = 0;
    for (Ship& ship : ships) {
        ship.lives = content->difficulty.lives;
        ship.respawn = 1;
        ship.power = std::max(ship.power, 2 * tuning().power_per_level);
    }
    phase = before_offer_;
    phase_age = age_before_offer_;
}

void Barrage::leave_wreck(Tick& tick) {
    explode(tick, boss->body.center, half == 0 ? 40 : 70);
    tick.play(sounds::blast);
    tick.shake(8);
    tick.flash(colors::white.with_alpha(0.4f));
    drop(tick, half == 0 ? Prize::bomb : Prize::life, boss->body.center);
    boss.reset();
    next_entry_ = 0;
    if (content->mode == Mode::pattern) return tick.finish(Outcome::won, {.message = "Pattern survived"});
    if (++half == 1) return enter(Phase::formations);
    half = 1;
    add_points(tuning().points.stage * (scene() + 1));
    enter(Phase::tally);
}

void Barrage::leave_tally(Tick& tick) {
    if (content->mode == Mode::stage) return tick.finish(Outcome::won, {.message = "Stage cleared"});
    if (content->mode == Mode::arcade && stage_index + 1 == stage_count) {
        for (const Ship& ship : ships) add_points(ship.lives * tuning().points.life_left);
        tick.transition();
        return enter(Phase::ending);
    }
    ++stage_index;
    half = stage_age = 0;
    // A partner who has lost every life is back for the next stage.
    for (Ship& ship : ships) {
        if (ship.lives == 0) ship = {.model = ship.model, .lives = 1, .power = ship.power, .respawn = 1};
    }
    tick.reach("stage", std::min(stage_index, stage_count - 1));
    tick.transition();
    enter(Phase::formations);
}

void Barrage::add_points(int more) { points = std::min(points + more, most_points); }

void Barrage::trace(Trace& trace) const {
    trace("stage", stage_index + 1);
    trace("phase", phase);
    trace("ships", ships, &Ship::position);
    trace("lives", ships, &Ship::lives);
    trace("bombs", ships, &Ship::bombs);
    trace("power", ships, &Ship::power);
    trace("enemies", enemies.size());
    trace("bullets", hail.bullets.all().size());
    trace("grazes", grazes);
    trace("boss", boss ? boss->health : 0);
}

}  // namespace upright::barrage

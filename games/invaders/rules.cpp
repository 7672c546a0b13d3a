// The course of a game, from wave to wave.
#include <algorithm>
#include <upright/kit.hpp>

#include "effects.hpp"
#include "invaders.hpp"

namespace invaders {
namespace {

constexpr int most_score = 99'999'999;
constexpr float cannons_apart = 104;

}  // namespace

std::vector<Option> Invaders::options() {
    return {
        {.id = "mode",
         .label = "Mode",
         .choices = {{"campaign", "Campaign", "24 waves, with new enemies, pick-ups and bosses."},
                     {"arcade", "Arcade", "One shot at a time against a fleet that never ends."}},
         .ranked_apart = true},
        {.id = "difficulty",
         .label = "Difficulty",
         .choices = {"Easy", "Normal", "Hard"},
         .initial = 1,
         .ranked_apart = true},
        {.id = "players",
         .label = "Players",
         .choices = numbers(1, 2),
         .ranked_apart = true,
         .help = "Two fight side by side, for one score."},
        {.id = "wave",
         .label = "Wave",
         .choices = numbers(1, campaign_waves),
         .only_when = {"mode", {"campaign"}},
         .unlocked_by = "wave",
         .help = "Start from any wave that you have reached."},
    };
}

Invaders::Invaders(Setup& setup)
    : content(std::make_shared<const Content>(read_content(setup))), wave_index(setup.choice("wave")) {
    const int players = setup.players();
    for (int player = 0; player < players; ++player) {
        cannons.push_back(
            {.x = middle + cannons_apart * (player - (players - 1) / 2.f), .lives = tuning().cannon.lives});
    }
    begin_wave();
}

void Invaders::enter(Stage next) {
    stage = next;
    stage_age = 0;
}

void Invaders::begin_wave() {
    enter(Stage::intro);
    tally = {};
    frozen = 0;
    bunkers.build(wave().bunkers);
    fleet.deploy(wave().squads, {middle, 0});
    waits_ = {.bomb = static_cast<float>(wave().bomb_period),
              .dive = static_cast<float>(wave().dive_period),
              .volley = static_cast<float>(wave().volley_period),
              .saucer = tuning().saucer.period};
    if (wave().boss) {
        boss = Boss{.position = {middle, -wave().boss->size.y}};
        begin_phase(0);
    }
    // A partner who has lost every life is back for the next wave.
    for (Cannon& cannon : cannons) cannon.lives = std::max(cannon.lives, 1);
}

std::string_view Invaders::song() const {
    if (!campaign() || stage == Stage::defeat || stage == Stage::wreck) return "";
    if (stage == Stage::victory) return "homecoming";
    if (!wave().boss) return scene_names[wave().scene];
    if (stage != Stage::fight) return "";
    return &wave() == &content->waves.back() ? "eclipse" : "boss";
}

void Invaders::step(Tick& tick) {
    ++age;
    ++stage_age;
    popups.step();
    fleet.grow_older();
    if (stage != Stage::defeat) {
        for (int player = 0; player < static_cast<int>(cannons.size()); ++player) control(tick, player);
        update_all(pickups, [&](Pickup& pickup) { return move_pickup(tick, pickup); });
        update_all(pulses, [&](Pulse& pulse) { return spread(tick, pulse); });
    }

    const auto& pauses = tuning().pauses;
    switch (stage) {
    case Stage::intro:
        if (stage_age == 1) tick.play(boss ? "alarm" : "warp");
        if (boss) move_boss();
        if (stage_age >= (boss ? pauses.boss_intro : pauses.intro)) enter(Stage::fight);
        break;
    case Stage::fight: fight(tick); break;
    case Stage::wreck:
        effects::boss_burning(tick, boss_box(), pauses.wreck - stage_age);
        if (stage_age >= pauses.wreck) clear_wave(tick);
        break;
    case Stage::tally:
        if (stage_age >= (campaign() ? pauses.tally : pauses.intro) && pickups.empty()) leave_tally(tick);
        break;
    case Stage::victory:
        fireworks(tick, {field.x + 30, 30, field.w - 60, 170});
        if (stage_age >= pauses.victory) tick.finish(Outcome::won, {.message = "The sky is clear"});
        break;
    case Stage::defeat:
        if (stage_age >= pauses.defeat) tick.finish(Outcome::lost, {.message = invaded ? "They have landed" : ""});
        break;
    }
    tick.music(song());
}

void Invaders::fight(Tick& tick) {
    update_all(shots, [&](Shot& shot) { return move_shot(tick, shot); });
    update_all(blasts, [&](Blast& blast) { return burn_fuse(tick, blast); });
    fleet.remove_dead();

    // With no cannon to attack, the enemy holds still.
    if (std::any_of(cannons.begin(), cannons.end(), [](const Cannon& cannon) { return cannon.active(); })) {
        if (boss) run_boss(tick);
        move_fleet(tick);
        update_all(bombs, [&](Bomb& bomb) { return move_bomb(tick, bomb); });
    } else {
        bombs.clear();
    }
    move_saucer(tick);

    invaded = !boss && fleet.front() >= landing_y;
    if (invaded) {
        for (Cannon& cannon : cannons) {
            if (cannon.active()) effects::cannon_lost(tick, {cannon.x, cannon_y});
            cannon.lives = 0;
        }
    }
    if (std::all_of(cannons.begin(), cannons.end(), [](const Cannon& cannon) { return cannon.lives == 0; })) {
        shots.clear();
        bombs.clear();
        enter(Stage::defeat);
    } else if (boss && boss->health <= 0) {
        end_phase(tick);
    } else if (!boss && fleet.aliens.empty()) {
        clear_wave(tick);
    }
}

void Invaders::sweep_sky(Tick& tick) {
    for (const Bomb& bomb : bombs) effects::fizzle(tick, bomb.position);
    for (const Alien& alien : fleet.aliens) effects::alien_killed(tick, alien, 0);
    // Shots that are still in the air have neither hit nor missed.
    for (const Shot& shot : shots) tally.shots -= shot.has_hit || shot.weapon == Gift::rapid ? 0 : 1;
    bombs.clear();
    shots.clear();
    blasts.clear();
    fleet = {};
}

int Invaders::accuracy_bonus() const { return tuning().chain.accuracy_bonus * tally.accuracy() / 100; }

void Invaders::clear_wave(Tick& tick) {
    sweep_sky(tick);
    if (saucer) effects::fizzle(tick, saucer->box().center());
    saucer.reset();
    boss.reset();
    enter(Stage::tally);
    tick.play("cleared");
    if (!campaign()) return;
    add_score(tick, accuracy_bonus() + flawless_bonus());
    tick.reach("wave", std::min(wave_index + 1, campaign_waves - 1));
}

void Invaders::leave_tally(Tick& tick) {
    if (campaign() && &wave() == &content->waves.back()) {
        enter(Stage::victory);
        tick.transition();
        return;
    }
    const int scene = wave().scene;
    ++wave_index;
    begin_wave();
    if (wave().scene != scene) tick.transition();
}

void Invaders::add_life(Cannon& cannon) const {
    if (cannon.lives == 0) cannon.respawn = std::max(cannon.respawn, 1);
    cannon.lives = std::min(cannon.lives + 1, tuning().cannon.most_lives);
}

void Invaders::add_score(Tick& tick, int points) {
    score = std::min(score + points, most_score);
    const std::vector<int>& due = content->extra_lives;
    for (; extra_lives_given_ < static_cast<int>(due.size()) && score >= due[extra_lives_given_];
         ++extra_lives_given_) {
        tick.play("extra_life");
        for (Cannon& cannon : cannons) {
            add_life(cannon);
            sparkle(tick, {cannon.x, muzzle_y}, colors::pink, 30);
        }
    }
}

void Invaders::trace(Trace& trace) const {
    trace("wave", wave_index + 1);
    trace("stage", stage);
    trace("cannons", cannons, &Cannon::x);
    trace("lives", cannons, &Cannon::lives);
    trace("chains", cannons, &Cannon::chain);
    trace("aliens", fleet.aliens.size());
    trace("front", fleet.front());
    trace("shots", shots, &Shot::position);
    trace("bombs", bombs, &Bomb::position);
    trace("bunkers", bunkers.pixels());
    trace("boss", boss ? boss->health : 0);
}

}  // namespace invaders

// The course of a game: formations, mid-boss, formations, boss, and on to the next stage.
#include "barrage/rules/rules.hpp"

namespace upright::barrage {
namespace {

constexpr int mid_boss_wreck_ticks = 75;
constexpr int boss_wreck_ticks = 150;
constexpr int ending_ticks = 900;
/// A chain that has run out of time loses one kill in so many ticks.
constexpr int chain_fade_period = 4;
/// The offer to continue ignores buttons at first, because the players are still pressing them to fight.
constexpr int offer_input_delay = 30;

Ships::Stock starting_stock(const Content& content) {
    // Practice begins with the power that would have been gathered on the way.
    const auto power_at = [&](int level) { return power_for_level(std::min(level, top_weapon_level), content.tuning); };
    const int stage_number = content.first_stage + 1;
    if (content.mode == Mode::pattern_practice) return {.lives = 1, .bombs = 0, .power = power_at(stage_number + 1)};
    return {.lives = content.difficulty.lives, .bombs = content.difficulty.bombs, .power = power_at(stage_number)};
}

bool begins_in_second_half(const Content& content) {
    return content.mode == Mode::pattern_practice && content.practised_pattern >= mid_boss_attacks;
}

}  // namespace

Rules::Rules(Content content)
    : content_(std::make_shared<const Content>(std::move(content))),
      continues_left_(content_->mode == Mode::arcade ? content_->difficulty.continues : 0),
      progress_(content_->first_stage, begins_in_second_half(*content_)),
      ships_(content_->ship_types, starting_stock(*content_)) {
    enemy_fire_.set_difficulty(content_->difficulty, progress_.round());
}

void Rules::step(RulesTick& tick) {
    events_.clear();
    phase_.step();
    if (phase_.is(Phase::continue_offer)) {
        run_continue_offer(tick);
    } else {
        play(tick);
    }
}

void Rules::play(RulesTick& tick) {
    bomb_.step();
    // The chain fades only while there are formations to keep it up with.
    chain_.step(phase_.is(Phase::formations) && tick.every(chain_fade_period));
    step_ships(tick);
    step_shots();
    step_enemies(tick);

    // A phase that is entered here also runs on this tick, if it comes later in this list.
    if (phase_.is(Phase::formations)) run_formations();
    if (phase_.is(Phase::boss)) run_boss(tick);
    if (phase_.is(Phase::wreck)) run_wreck(tick);
    if (phase_.is(Phase::tally)) run_tally(tick);
    if (phase_.is(Phase::ending)) run_ending(tick);

    step_enemy_fire(tick);
    step_items();

    if (!ships_.all_out()) return;
    if (continues_left_ > 0) {
        interrupted_phase_ = phase_;
        phase_.enter(Phase::continue_offer);
    } else {
        tick.finish(Outcome::lost);
    }
}

void Rules::run_formations() {
    if (content_->mode == Mode::pattern_practice) {
        summon_boss(content_->practised_pattern - (progress_.in_second_half() ? mid_boss_attacks : 0));
        return;
    }
    enemies_.send(half().spawns, phase_.age(), tuning(), events_);
    if (enemies_.finished(half().spawns)) summon_boss(0);
}

void Rules::summon_boss(int first_attack) {
    turn_bullets_to_sparks();
    const Boss::Arrival arrival{.players = static_cast<int>(ships().size()),
                                .first_attack = first_attack,
                                .with_warning = progress_.in_second_half() && content_->mode != Mode::pattern_practice};
    boss_.emplace(half().boss, arrival, tuning());
    events_.emplace_back(BossArrived{arrival.with_warning});
    phase_.enter(Phase::boss);
}

void Rules::run_boss(RulesTick& tick) {
    const bool attack_ended = boss_->step(tick, bomb_.damage(tuning()), enemy_fire_, events_);
    if (!attack_ended) return;
    const bool was_last = boss_->attacks_left() == 0 || content_->mode == Mode::pattern_practice;
    turn_bullets_to_sparks();
    enemy_fire_.clear();
    reward_attack(tick, was_last);
    if (was_last) {
        phase_.enter(Phase::wreck);
    } else {
        boss_->begin_next_attack(tuning());
    }
}

void Rules::run_wreck(RulesTick& tick) {
    const bool is_mid_boss = boss_->type().is_mid_boss;
    const Circle body = boss_->body();
    if (phase_.age() < (is_mid_boss ? mid_boss_wreck_ticks : boss_wreck_ticks)) {
        events_.emplace_back(WreckBurning{.body = body, .age = phase_.age()});
        return;
    }
    events_.emplace_back(BossDestroyed{.at = body.center, .is_mid_boss = is_mid_boss});
    items_.drop(is_mid_boss ? ItemKind::bomb : ItemKind::life, body.center, tick.random());
    boss_.reset();

    if (content_->mode == Mode::pattern_practice) {
        tick.finish(Outcome::won, {.message = "Pattern survived"});
    } else if (is_mid_boss) {
        progress_.begin_second_half();
        enemies_.begin_half();
        phase_.enter(Phase::formations);
    } else {
        scoring_.add(stage_bonus());
        phase_.enter(Phase::tally);
    }
}

void Rules::run_tally(RulesTick& tick) {
    if (phase_.age() < tuning().times.tally) return;
    if (content_->mode == Mode::stage_practice) {
        tick.finish(Outcome::won, {.message = "Stage cleared"});
    } else if (content_->mode == Mode::arcade && progress_.on_last_stage()) {
        for (const Ship& ship : ships()) scoring_.add(ship.lives * tuning().points.life_left);
        phase_.enter(Phase::ending);
    } else {
        progress_.begin_next_stage();
        enemies_.begin_half();
        enemy_fire_.set_difficulty(content_->difficulty, progress_.round());
        ships_.revive_partners();
        tick.reach("stage", std::min(progress_.stage_number(), stage_count) - 1);
        events_.emplace_back(StageBegan{});
        phase_.enter(Phase::formations);
    }
}

void Rules::run_ending(RulesTick& tick) {
    events_.emplace_back(EndingPlaying{phase_.age()});
    if (phase_.age() >= ending_ticks) tick.finish(Outcome::won, {.message = "The storm is over"});
}

void Rules::run_continue_offer(RulesTick& tick) {
    if (phase_.age() % ticks_per_second == 1) events_.emplace_back(OfferCountedDown{});
    // Either player can accept, but only the first can give up.
    const bool listening = phase_.age() > offer_input_delay;
    const bool gives_up = listening && tick.pad(0).pressed(bomb_buttons);
    const bool accepts = listening && (tick.pad(0).pressed(fire_buttons) || tick.pad(1).pressed(fire_buttons));
    if (gives_up || phase_.age() >= tuning().times.offer) {
        tick.finish(Outcome::lost);
    } else if (accepts) {
        --continues_left_;
        scoring_.restart();
        ships_.restart(tuning(), content_->difficulty);
        phase_ = interrupted_phase_;
    }
}

}  // namespace upright::barrage

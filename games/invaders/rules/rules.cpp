#include "invaders/rules/rules.hpp"

namespace upright::invaders {

Rules::Rules(Content content, int first_wave)
    : content_(std::make_shared<const Content>(std::move(content))), wave_index_(first_wave) {
    begin_wave();
}

void Rules::step(RulesTick& tick) {
    events_.clear();
    events_passed_on_ = 0;
    ++age_;
    phase_.step();
    fleet_.grow_older();
    if (!phase_.is(Phase::defeat)) move_players(tick);
    step_phase(tick);
    pass_on_events();
}

void Rules::move_players(const RulesTick& tick) {
    const bool fighting = phase_.is(Phase::fight);
    for (int player = 0; player < content_->players; ++player) {
        const Pad& pad = tick.pad(player);
        cannons_.move(player, pad, fighting, events_);
        const Cannon& cannon = cannons()[player];
        if (!fighting || !cannon.active()) continue;
        if (pad.held(Button::fire | Button::click) && cannons_.try_fire(player, weapons_.shots_in_air(player))) {
            weapons_.fire(player, cannon, events_);
        }
        if (pad.pressed(Button::special | Button::right_click) && scoring_.try_pulse(player)) {
            weapons_.fire_pulse(player, cannon, events_);
        }
    }
    pickups_.fall(cannons(), [this](int player, PickupKind kind) { collect(player, kind); });
    weapons_.grow_pulses(fighting, bombs_, fleet_, scoring_, events_);
    pass_on_events();
}

void Rules::collect(int player, PickupKind kind) {
    events_.push_back(PickupCaught{kind, cannons()[player].muzzle()});
    scoring_.add(tuning().pickups.points, events_);
    switch (kind) {
    case PickupKind::rapid:
    case PickupKind::lance:
    case PickupKind::nova: cannons_.give_weapon(player, kind); break;
    case PickupKind::shield: cannons_.give_shield(player); break;
    case PickupKind::repair: bunkers_.build(wave().bunkers); break;
    case PickupKind::freeze: fleet_.freeze(); break;
    case PickupKind::life: cannons_.add_life(); break;
    }
}

void Rules::step_phase(RulesTick& tick) {
    const Pauses& pauses = tuning().pauses;
    const int elapsed = phase_.age();
    switch (phase_.current()) {
    case Phase::intro:
        if (elapsed == 1) events_.push_back(WaveBegan{.has_boss = boss_.has_value()});
        if (boss_) boss_->make_entrance(fleet_);
        if (elapsed >= (boss_ ? pauses.boss_intro : pauses.intro)) phase_.enter(Phase::fight);
        break;
    case Phase::fight:
        move_shots(tick.random());
        move_enemies(tick.random());
        judge_fight(tick);
        break;
    case Phase::wreck:
        events_.push_back(WreckBurned{.box = boss_->box(), .ticks_left = pauses.wreck - elapsed});
        if (elapsed >= pauses.wreck) clear_wave(tick);
        break;
    case Phase::tally:
        // The arcade has no bonus to show, and pauses only as long as for an intro.
        if (elapsed >= (content_->campaign() ? pauses.tally : pauses.intro) && pickups().empty()) leave_tally();
        break;
    case Phase::victory:
        if (elapsed >= pauses.victory) tick.finish(Outcome::won, {.message = "The sky is clear"});
        break;
    case Phase::defeat:
        if (elapsed >= pauses.defeat) tick.finish(Outcome::lost, {.message = fleet_landed_ ? "They have landed" : ""});
        break;
    }
}

void Rules::move_shots(Random& random) {
    const Targets targets{.bunkers = bunkers_, .bombs = bombs_, .fleet = fleet_, .saucer = saucer_, .boss = boss_};
    weapons_.move_shots(targets, scoring_, random, events_);
    weapons_.burn_fuses(fleet_, scoring_, events_);
    fleet_.remove_dead();
    pass_on_events();
}

void Rules::move_enemies(Random& random) {
    cannons_.choose_target(age_);
    if (std::ranges::any_of(cannons(), &Cannon::active)) {
        if (boss_) {
            boss_->move(fleet_, cannons_, bunkers_, events_);
            boss_->attack(cannons_.target(), fleet_, bombs_, random, events_);
        }
        fleet_.advance(cannons_, bunkers_, bombs_, random, events_);
        bombs_.move(cannons_, bunkers_, random, events_);
    } else {
        // With no cannon to attack, the fleet and the boss hold still.
        bombs_.clear();
    }
    if (!boss_) saucer_.move(fleet_.remaining(), random, events_);
    pass_on_events();
}

void Rules::judge_fight(RulesTick& tick) {
    fleet_landed_ = !boss_ && fleet_.front() >= landing_y;
    if (fleet_landed_) cannons_.overrun(events_);
    if (std::ranges::all_of(cannons(), [](const Cannon& cannon) { return cannon.lives == 0; })) {
        weapons_.cease_fire();
        bombs_.clear();
        phase_.enter(Phase::defeat);
    } else if (boss_ && boss_->state().health <= 0) {
        end_boss_phase();
    } else if (!boss_ && fleet_.aliens().empty()) {
        clear_wave(tick);
    }
}

void Rules::pass_on_events() {
    for (const Event& event : std::span(events_).subspan(events_passed_on_)) {
        if (std::holds_alternative<ExtraLifeEarned>(event)) {
            cannons_.add_life();
        } else if (const auto* dropped = std::get_if<PickupDropped>(&event)) {
            pickups_.drop(dropped->kind, dropped->at);
        } else if (const auto* destroyed = std::get_if<CannonDestroyed>(&event)) {
            scoring_.end_chain(destroyed->player);
            life_lost_this_wave_ = true;
        }
    }
    events_passed_on_ = events_.size();
}

void Rules::begin_wave() {
    phase_.enter(Phase::intro);
    life_lost_this_wave_ = false;
    cannons_.revive();
    weapons_.begin_wave();
    bunkers_.build(wave().bunkers);
    fleet_.begin_wave(wave());
    bombs_.begin_wave(wave());
    saucer_.begin_wave();
    if (wave().boss) boss_.emplace(*content_, *wave().boss, fleet_);
}

void Rules::end_boss_phase() {
    clear_sky();
    if (boss_->next_phase(fleet_, events_)) return;
    scoring_.add(boss_->spec().points, events_);
    phase_.enter(Phase::wreck);
}

void Rules::clear_sky() {
    bombs_.dissolve_all(events_);
    fleet_.destroy_all(events_);
    weapons_.cease_fire();
}

WaveBonus Rules::wave_bonus() const {
    const ChainTuning& chain = tuning().chain;
    return {.accuracy = chain.accuracy_bonus * weapons_.accuracy() / 100,
            .flawless = life_lost_this_wave_ ? 0 : chain.flawless_bonus};
}

void Rules::clear_wave(RulesTick& tick) {
    clear_sky();
    saucer_.dismiss(events_);
    boss_.reset();
    phase_.enter(Phase::tally);
    events_.push_back(WaveCleared{});
    if (!content_->campaign()) return;
    const WaveBonus bonus = wave_bonus();
    scoring_.add(bonus.accuracy + bonus.flawless, events_);
    tick.reach("wave", std::min(wave_index_ + 1, campaign_waves - 1));
}

void Rules::leave_tally() {
    if (content_->campaign() && on_last_wave()) {
        phase_.enter(Phase::victory);
        events_.push_back(CampaignWon{});
        return;
    }
    const Scene scene = wave().scene;
    ++wave_index_;
    begin_wave();
    if (wave().scene != scene) events_.push_back(SceneChanged{});
}

}  // namespace upright::invaders

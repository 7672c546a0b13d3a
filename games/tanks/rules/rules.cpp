#include "tanks/rules/rules.hpp"

namespace upright::tanks {
namespace {

constexpr int victory_ticks = 380;

}  // namespace

Rules::Rules(Scenario scenario, Driver driver, Random& random)
    : scenario_(std::make_shared<const Scenario>(std::move(scenario))),
      driver_(driver),
      stage_index_(scenario_->first_stage),
      players_(*scenario_),
      battle_(scenario_, stage_index_, 0, random) {}

int Rules::stage_bonus() const {
    return tuning().points.stage + (battle_.base().unharmed() ? tuning().points.intact_base : 0);
}

void Rules::step(RulesTick& tick) {
    events_.clear();
    phase_.step();
    if (!phase_.is(Phase::tally) && !phase_.is(Phase::victory))
        battle_.step(tick, phase_.is(Phase::fight), driver_, players_, events_);

    const Times& times = tuning().times;
    if (phase_.is(Phase::intro) && phase_.age() >= times.intro) phase_.enter(Phase::fight);
    if (phase_.is(Phase::fight) && scenario_->versus()) judge_versus(tick);
    if (phase_.is(Phase::fight) && !scenario_->versus()) judge_stage(tick);
    if (phase_.is(Phase::cleared) && phase_.age() >= times.ending) {
        players_.add_score(stage_bonus(), events_);
        phase_.enter(Phase::tally);
    }
    if (phase_.is(Phase::tally)) step_tally(tick);
    if (phase_.is(Phase::victory) && phase_.age() >= victory_ticks)
        tick.finish(Outcome::won, {.message = "The war is over"});
    if (phase_.is(Phase::defeat) && phase_.age() >= times.ending)
        tick.finish(Outcome::lost, {.message = battle_.base().fallen() ? "The base has fallen" : ""});
}

void Rules::judge_stage(RulesTick& tick) {
    const bool all_out = std::ranges::all_of(players_.all(), [](const Player& player) { return player.lives == 0; });
    if (all_out || battle_.base().fallen()) {
        phase_.enter(Phase::defeat);
        events_.emplace_back(Defeated{});
    } else if (battle_.arrivals().all_came(battle_.stage()) && count_enemies(battle_.tanks()) == 0) {
        battle_.cease_fire();
        if (scenario_->mode == Mode::campaign) tick.reach("stage", std::min(stage_index_ + 1, campaign_stages - 1));
        phase_.enter(Phase::cleared);
        events_.emplace_back(StageCleared{});
    }
}

void Rules::judge_versus(RulesTick& tick) const {
    const auto best = std::ranges::max_element(players_.all(), {}, &Player::duels_won);
    if (best->duels_won < scenario_->kills_to_win) return;
    const auto winner = static_cast<int>(best - players_.all().begin());
    if (winner < scenario_->people) {
        tick.finish(Outcome::won, {.message = winner_message(winner)});
    } else {
        tick.finish(Outcome::lost);
    }
}

void Rules::step_tally(RulesTick& tick) {
    // Fire skips the tally, once a third of it has been shown.
    const int length = tuning().times.tally;
    const bool skipped = phase_.age() > length / 3 && tick.pad().pressed(Button::fire);
    if (phase_.age() < length && !skipped) return;

    const bool campaign = scenario_->mode == Mode::campaign;
    if (campaign && scenario_->custom) {
        tick.finish(Outcome::won);
    } else if (campaign && stage_index_ + 1 == campaign_stages) {
        phase_.enter(Phase::victory);
    } else {
        ++stage_index_;
        battle_ = Battle(scenario_, stage_index_, battle_.last_id(), tick.random());
        players_.begin_stage();
        phase_.enter(Phase::intro);
        events_.emplace_back(NextStage{});
    }
}

}  // namespace upright::tanks

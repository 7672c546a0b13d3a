// The course of a game, from the first stage to its ending. Each stage is a Battle, and the Players last through them
// all.
#pragma once

#include <upright/kit/timers.hpp>

#include "tanks/rules/battle.hpp"

namespace upright::tanks {

/// Traces hold these as numbers, so their order must stay.
enum class Phase : std::uint8_t { intro, fight, cleared, tally, victory, defeat };

class Rules {
public:
    Rules(Scenario scenario, Driver driver, Random& random);

    void step(RulesTick& tick);

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] const Tuning& tuning() const { return scenario_->tuning; }
    [[nodiscard]] const PhaseTimer<Phase>& phase() const { return phase_; }
    /// Counted from 0.
    [[nodiscard]] int stage_index() const { return stage_index_; }
    [[nodiscard]] const Players& players() const { return players_; }
    [[nodiscard]] const Battle& battle() const { return battle_; }
    /// What happened in the last step.
    [[nodiscard]] const Events& events() const { return events_; }
    /// The points for clearing the stage as it stands.
    [[nodiscard]] int stage_bonus() const;

private:
    void judge_stage(RulesTick& tick);
    void judge_versus(RulesTick& tick) const;
    void step_tally(RulesTick& tick);

    std::shared_ptr<const Scenario> scenario_;
    Driver driver_;
    PhaseTimer<Phase> phase_{Phase::intro};
    int stage_index_;
    Players players_;
    Battle battle_;
    Events events_;
};

}  // namespace upright::tanks

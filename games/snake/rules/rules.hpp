// The course of a game: it turns ticks and buttons into beats of the World, scores them, and goes from one attempt to
// the next.
#pragma once

#include <upright/play/rules_tick.hpp>
#include <upright/play/trace.hpp>

#include "snake/rules/beat_clock.hpp"
#include "snake/rules/config.hpp"
#include "snake/rules/scoring.hpp"
#include "snake/rules/standings.hpp"
#include "snake/rules/world.hpp"

namespace upright::snake {

/// `ready` waits for the first press, or in a battle counts down. Replays hold these by number, so add new ones last.
enum class Phase : std::uint8_t { ready, playing, crashed, burrowing, result, victory };

/// A battle's countdown starts from this number.
inline constexpr int countdown_from = 3;

/// Chooses the next step of a snake that the computer steers. ai/route.hpp has the one that the game uses.
using SteerRival = Direction (*)(const World& world, int snake, const Skill& skill, Random& random);

class Rules {
public:
    Rules(Setup& setup, SteerRival steer_rival);

    void step(RulesTick& tick);
    void trace(Trace& trace) const;

    /// What happened on the last tick, in order.
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    [[nodiscard]] const Config& config() const { return *config_; }
    [[nodiscard]] const Tuning& tuning() const { return config_->tuning; }
    [[nodiscard]] const PhaseTimer<Phase>& phase() const { return phase_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const BeatClock& clock() const { return clock_; }
    [[nodiscard]] const Scoring& scoring() const { return scoring_; }
    [[nodiscard]] const Standings& standings() const { return standings_; }

    /// The level, or in a battle the round, counted from 1.
    [[nodiscard]] int level_number() const { return level_index_ + 1; }
    [[nodiscard]] int lives() const { return lives_; }
    /// The time that this attempt has taken.
    [[nodiscard]] int ticks_played() const { return ticks_played_; }
    /// What the level would earn if it were finished in that time.
    [[nodiscard]] Rating rating() const;
    /// Counts the beats, swaps and new attempts so far. Each of them calls for a new choice of direction.
    [[nodiscard]] int world_changes() const { return world_changes_; }

private:
    [[nodiscard]] World new_world(Random& random) const;
    void begin_attempt(RulesTick& tick);
    void wait_for_start(RulesTick& tick);

    void play(RulesTick& tick);
    void steer_people(const RulesTick& tick);
    void steer_rivals(Random& random);
    [[nodiscard]] float speed(const RulesTick& tick) const;
    void take_beat(RulesTick& tick);
    void score_and_report(Event event);
    void award(Cell cell, int points);

    void judge_level(RulesTick& tick);
    void judge_round();
    void finish_level(RulesTick& tick);
    void lose_life(RulesTick& tick);
    void wait_on_result(RulesTick& tick);
    void leave_level(RulesTick& tick);
    void leave_round(RulesTick& tick);

    std::shared_ptr<const Config> config_;
    SteerRival steer_rival_;
    int level_index_;
    int lives_;
    World world_;
    PhaseTimer<Phase> phase_{Phase::ready};
    BeatClock clock_;
    Scoring scoring_;
    Standings standings_;
    int ticks_played_ = 0;
    int world_changes_ = 0;
    std::vector<Event> events_;
};

}  // namespace upright::snake

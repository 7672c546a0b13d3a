// The rules of Barrage. This class owns the parts and calls them in order: rules.cpp has the course of a game, from
// phase to phase, and combat.cpp has what follows in one part from something that happens in another.
#pragma once

#include <memory>
#include <upright/kit/timers.hpp>
#include <upright/play/rules_tick.hpp>

#include "barrage/rules/bomb.hpp"
#include "barrage/rules/boss.hpp"
#include "barrage/rules/content.hpp"
#include "barrage/rules/enemies.hpp"
#include "barrage/rules/enemy_fire.hpp"
#include "barrage/rules/events.hpp"
#include "barrage/rules/items.hpp"
#include "barrage/rules/progress.hpp"
#include "barrage/rules/scoring.hpp"
#include "barrage/rules/ships.hpp"
#include "barrage/rules/shots.hpp"

namespace upright::barrage {

/// Each half of a stage goes through `formations`, `boss` and `wreck`, and a `tally` follows the second half.
/// `continue_offer` interrupts any other phase when the last life is lost. Replays check these by their numbers.
enum class Phase : std::uint8_t { formations, boss, wreck, tally, continue_offer, ending };

class Rules {
public:
    explicit Rules(Content content);

    void step(RulesTick& tick);
    /// What happened on the last tick.
    [[nodiscard]] std::span<const Event> events() const { return events_; }

    [[nodiscard]] const Content& content() const { return *content_; }
    [[nodiscard]] const Tuning& tuning() const { return content_->tuning; }
    [[nodiscard]] const PhaseTimer<Phase>& phase() const { return phase_; }
    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] const Stage& stage() const { return content_->stages[progress_.stage_index()]; }
    /// The points for clearing this stage.
    [[nodiscard]] int stage_bonus() const { return tuning().points.stage * (progress_.stage_index() + 1); }
    [[nodiscard]] int continues_left() const { return continues_left_; }

    [[nodiscard]] std::span<const Ship> ships() const { return ships_.all(); }
    [[nodiscard]] std::span<const Shot> shots() const { return shots_.all(); }
    [[nodiscard]] std::span<const Enemy> enemies() const { return enemies_.all(); }
    [[nodiscard]] std::span<const Item> items() const { return items_.all(); }
    /// There is a boss in the phases `boss` and `wreck`, and in an offer that interrupts them.
    [[nodiscard]] const std::optional<Boss>& boss() const { return boss_; }
    [[nodiscard]] const EnemyFire& enemy_fire() const { return enemy_fire_; }
    [[nodiscard]] const Bomb& bomb() const { return bomb_; }
    [[nodiscard]] const Chain& chain() const { return chain_; }
    [[nodiscard]] const Scoring& scoring() const { return scoring_; }

private:
    // These are in rules.cpp.
    void play(RulesTick& tick);
    void run_formations();
    void run_boss(RulesTick& tick);
    void run_wreck(RulesTick& tick);
    void run_tally(RulesTick& tick);
    void run_ending(RulesTick& tick);
    void run_continue_offer(RulesTick& tick);
    void summon_boss(int first_attack);
    [[nodiscard]] const Half& half() const { return progress_.in_second_half() ? stage().second : stage().first; }

    // These are in combat.cpp.
    void step_ships(RulesTick& tick);
    void step_shots();
    void step_enemies(RulesTick& tick);
    void step_enemy_fire(RulesTick& tick);
    void step_items();
    void destroy_ship(RulesTick& tick, const Ship& ship);
    void test_ship(const Ship& ship);
    void collect(const Ship& ship, ItemKind kind);
    void reward_attack(RulesTick& tick, bool was_last);
    void turn_bullets_to_sparks();

    std::shared_ptr<const Content> content_;
    PhaseTimer<Phase> phase_{Phase::formations};
    /// The phase to go back to after a continue.
    PhaseTimer<Phase> interrupted_phase_;
    int continues_left_;
    Progress progress_;

    Ships ships_;
    Shots shots_;
    Bomb bomb_;
    Enemies enemies_;
    std::optional<Boss> boss_;
    EnemyFire enemy_fire_;
    Items items_;
    Chain chain_;
    Scoring scoring_;
    Events events_;
};

}  // namespace upright::barrage

// The course of a game, from wave to wave. It owns the parts of the rules, and calls them in order on each tick.
#pragma once

#include <memory>
#include <upright/kit/timers.hpp>

#include "invaders/rules/pickups.hpp"
#include "invaders/rules/weapons.hpp"

namespace upright::invaders {

/// A wave goes from its intro through the fight to the tally, with a wreck before the tally if it has a boss.
/// Replays check these by number, so add any new one at the end.
enum class Phase : std::uint8_t { intro, fight, wreck, tally, victory, defeat };

/// What the campaign adds to the score when a wave is cleared.
struct WaveBonus {
    int accuracy = 0;
    /// This is for losing no life.
    int flawless = 0;
};

class Rules {
public:
    /// Waves are counted from 0.
    Rules(Content content, int first_wave);

    void step(RulesTick& tick);
    /// What happened on the last tick.
    [[nodiscard]] const Events& events() const { return events_; }

    [[nodiscard]] const Content& content() const { return *content_; }
    [[nodiscard]] const Tuning& tuning() const { return content_->tuning; }
    /// The ticks since the game began.
    [[nodiscard]] int age() const { return age_; }
    [[nodiscard]] const PhaseTimer<Phase>& phase() const { return phase_; }
    [[nodiscard]] int wave_index() const { return wave_index_; }
    [[nodiscard]] const Wave& wave() const { return content_->wave(wave_index_); }
    [[nodiscard]] bool on_last_wave() const { return &wave() == &content_->waves.back(); }
    [[nodiscard]] WaveBonus wave_bonus() const;

    [[nodiscard]] const std::vector<Cannon>& cannons() const { return cannons_.all(); }
    [[nodiscard]] const Weapons& weapons() const { return weapons_; }
    [[nodiscard]] const std::vector<Pickup>& pickups() const { return pickups_.all(); }
    [[nodiscard]] const Scoring& scoring() const { return scoring_; }
    [[nodiscard]] const Bunkers& bunkers() const { return bunkers_; }
    [[nodiscard]] const Fleet& fleet() const { return fleet_; }
    [[nodiscard]] const std::vector<Bomb>& bombs() const { return bombs_.all(); }
    [[nodiscard]] const Saucer& saucer() const { return saucer_; }
    [[nodiscard]] const std::optional<Boss>& boss() const { return boss_; }

private:
    void move_players(const RulesTick& tick);
    void collect(int player, PickupKind kind);
    void step_phase(RulesTick& tick);
    void move_shots(Random& random);
    void move_enemies(Random& random);
    void judge_fight(RulesTick& tick);
    /// Some events concern a part other than the one that reported them. This tells that part of any new ones.
    void pass_on_events();

    void begin_wave();
    void end_boss_phase();
    void clear_sky();
    void clear_wave(RulesTick& tick);
    void leave_tally();

    std::shared_ptr<const Content> content_;
    int age_ = 0;
    int wave_index_;
    PhaseTimer<Phase> phase_;
    bool life_lost_this_wave_ = false;
    bool fleet_landed_ = false;

    Cannons cannons_{*content_};
    Weapons weapons_{*content_};
    Pickups pickups_{*content_};
    Scoring scoring_{*content_};
    Bunkers bunkers_;
    Fleet fleet_{*content_};
    Bombs bombs_{*content_};
    Saucer saucer_{*content_};
    std::optional<Boss> boss_;

    Events events_;
    std::size_t events_passed_on_ = 0;
};

}  // namespace upright::invaders

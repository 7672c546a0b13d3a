// What the players have let loose, and what it hits: shots, the blasts of novas and pods, and pulses.
#pragma once

#include <upright/play/buttons.hpp>

#include "invaders/rules/boss.hpp"
#include "invaders/rules/saucer.hpp"
#include "invaders/rules/scoring.hpp"

namespace upright::invaders {

struct Shot {
    Vec2 position;
    int player = 0;
    std::optional<PickupKind> weapon;
    /// A lance flies on after its first hit.
    bool has_hit = false;

    [[nodiscard]] Rect box() const { return Rect::around(position, shot_size); }
    [[nodiscard]] bool heavy() const { return weapon == PickupKind::lance || weapon == PickupKind::nova; }
    /// Rapid fire does not count towards accuracy, and its misses do not break a chain.
    [[nodiscard]] bool rapid() const { return weapon == PickupKind::rapid; }
};

/// A growing ring that clears the sky of bombs, of shields, and of aliens that are out of formation.
struct Pulse {
    Circle area;
    int player = 0;
};

/// What a shot can hit, in the order in which it is tried. This lasts for one call.
struct Targets {
    Bunkers& bunkers;
    Bombs& bombs;
    Fleet& fleet;
    Saucer& saucer;
    std::optional<Boss>& boss;
};

class Weapons {
public:
    explicit Weapons(const Content& content) : content_(&content) {}

    /// Starts the count of accuracy afresh.
    void begin_wave();
    void fire(int player, const Cannon& cannon, Events& events);
    void fire_pulse(int player, const Cannon& cannon, Events& events);

    void move_shots(const Targets& targets, Scoring& scoring, Random& random, Events& events);
    /// Sets off each blast whose fuse has run out.
    void burn_fuses(Fleet& fleet, Scoring& scoring, Events& events);
    /// Pulses grow at any time, but they hit only during a fight.
    void grow_pulses(bool fighting, Bombs& bombs, Fleet& fleet, Scoring& scoring, Events& events);
    /// Removes the shots and blasts. A shot that was still in the air has neither hit nor missed.
    void cease_fire();

    [[nodiscard]] const std::vector<Shot>& shots() const { return shots_; }
    [[nodiscard]] const std::vector<Pulse>& pulses() const { return pulses_; }
    [[nodiscard]] int shots_in_air(int player) const;
    /// The percentage of this wave's shots that have hit.
    [[nodiscard]] int accuracy() const;

private:
    struct Blast {
        Circle area;
        int player = 0;
        int fuse = 0;
    };

    /// Returns whether the shot flies on.
    bool move_shot(Shot& shot, const Targets& targets, Scoring& scoring, Random& random, Events& events);
    // Each of these returns whether the shot has hit.
    bool shoot_bomb(Shot& shot, Bombs& bombs, Scoring& scoring, Events& events);
    bool shoot_alien(Shot& shot, Fleet& fleet, Scoring& scoring, Events& events);
    bool shoot_saucer(Shot& shot, Saucer& saucer, Scoring& scoring, Random& random, Events& events);
    bool shoot_boss(Shot& shot, Boss& boss, Scoring& scoring, Events& events);

    void count_hit(Shot& shot, Scoring& scoring, Events& events);
    void hit_alien(int index, int player, Fleet& fleet, Scoring& scoring, Events& events);

    const Content* content_;
    std::vector<Shot> shots_;
    std::vector<Blast> blasts_;
    std::vector<Pulse> pulses_;
    /// Each player's shots in the whole game, which decide what the saucer is worth.
    std::array<std::size_t, max_players> fired_{};
    int wave_shots_ = 0;
    int wave_hits_ = 0;
};

}  // namespace upright::invaders

// A boss, which goes round the list of attacks of each of its phases until that phase's health is gone.
#pragma once

#include "invaders/rules/fleet.hpp"

namespace upright::invaders {

/// A beam or a ram, down a column that is marked well before.
struct Strike {
    const Attack* attack = nullptr;
    float x = 0;
    /// This is below 0 during the warning.
    int age = 0;

    [[nodiscard]] bool is_ram() const { return attack->move == BossMove::ram; }
};

struct BossState {
    Vec2 position;
    Vec2 velocity;
    /// An index into the boss's phases.
    int phase = 0;
    /// What is left of this phase's health.
    int health = 0;
    /// Counts down at the start of each phase but the first. Until then the boss neither attacks nor can be hurt.
    int stagger = 0;
    std::optional<Strike> strike;
};

class Boss {
public:
    /// It starts above the field, in its first phase. The fleet becomes its escort.
    Boss(const Content& content, const BossSpec& spec, Fleet& escort);

    /// Comes down slowly, for one tick of the wave's intro.
    void make_entrance(Fleet& escort);
    /// Moves for one tick of the fight, and harms whatever its body or its beams touch.
    void move(Fleet& escort, Cannons& cannons, Bunkers& bunkers, Events& events);
    /// Makes its next attack, if that is due. Call this after `move`.
    void attack(Vec2 target, Fleet& minions, Bombs& bombs, Random& random, Events& events);
    /// Takes a shot that has hit it at this place.
    void hit(Vec2 at, bool heavy, Events& events);
    /// Drops this phase's pick-up and begins the next phase. Returns false if there is none, and the boss is beaten.
    bool next_phase(Fleet& escort, Events& events);

    [[nodiscard]] const BossSpec& spec() const { return *spec_; }
    [[nodiscard]] const BossState& state() const { return state_; }
    [[nodiscard]] Rect box() const { return Rect::around(state_.position, spec_->size); }
    /// The health with which this phase began.
    [[nodiscard]] int full_health() const;
    /// The damage that a shot would do at this place.
    [[nodiscard]] int damage_from(Vec2 at, bool heavy) const;
    /// What the present strike covers, below one of its guns.
    [[nodiscard]] Rect strike_column(float gun) const;

private:
    /// How far it has got through this phase.
    struct Routine {
        Angle swing;
        int attack = 0;
        int times_made = 0;
        float wait = 0;
        /// A stagger or a strike has taken up this tick.
        bool busy = false;
    };

    [[nodiscard]] const BossPhase& phase() const { return spec_->phases[state_.phase]; }
    [[nodiscard]] bool in_core(Vec2 at) const;
    void begin_phase(int index, Fleet& escort);
    void steer(float top_speed, Fleet& escort);
    void continue_strike(Cannons& cannons, Bunkers& bunkers, Events& events);

    void begin_strike(const Attack& attack, Vec2 target);
    void fire_fan(const Attack& attack, Vec2 target, Bombs& bombs) const;
    void summon(const Attack& attack, Fleet& minions) const;
    [[nodiscard]] Vec2 muzzle(float gun) const { return {state_.position.x + gun, box().bottom()}; }

    const Content* content_;
    const BossSpec* spec_;
    BossState state_;
    Routine routine_;
};

}  // namespace upright::invaders

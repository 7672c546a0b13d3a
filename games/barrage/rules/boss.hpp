// A mid-boss or a boss. It makes its attacks one after another, with a pause before each. An attack has its own
// pattern, motion, health and time limit.
#pragma once

#include <upright/play/rules_tick.hpp>

#include "barrage/rules/enemy_fire.hpp"
#include "barrage/rules/events.hpp"
#include "barrage/rules/stage.hpp"

namespace upright::barrage {

/// How the boss's current attack stands.
struct AttackState {
    /// An index into the boss's attacks.
    int index = 0;
    int health = 0;
    int full_health = 0;
    /// This is below 0 in the pause before the attack, while the boss can neither hurt nor be hurt.
    int age = 0;
    /// True until a life is lost or a bomb is used. An attack that ends flawless is captured.
    bool flawless = true;
};

class Boss {
public:
    struct Arrival {
        int players = 1;
        int first_attack = 0;
        /// A warning doubles the pause before the first attack.
        bool with_warning = false;
    };

    /// It flies in from above the field. `type` is part of the game's Content, which never changes.
    Boss(const BossType& type, const Arrival& arrival, const Tuning& tuning);

    /// Moves it, starts its gun when the pause is over, and returns whether the attack has ended.
    [[nodiscard]] bool step(RulesTick& tick, int bomb_damage, EnemyFire& fire, Events& events);
    void begin_next_attack(const Tuning& tuning) { begin_attack(state_.index + 1, tuning); }
    void damage(int amount) { state_.health -= amount; }
    void spoil_capture() { state_.flawless = false; }

    [[nodiscard]] const BossType& type() const { return *type_; }
    [[nodiscard]] Circle body() const { return body_; }
    [[nodiscard]] const Attack& attack() const { return type_->attacks[state_.index]; }
    [[nodiscard]] const AttackState& state() const { return state_; }
    [[nodiscard]] bool attacking() const { return state_.age >= 0; }
    /// The attacks that are still to come after this one.
    [[nodiscard]] int attacks_left() const { return static_cast<int>(type_->attacks.size()) - state_.index - 1; }
    [[nodiscard]] bool touches(Circle hitbox) const;

private:
    void begin_attack(int index, const Tuning& tuning);
    void choose_goal(Random& random);

    const BossType* type_;
    int players_;
    Circle body_;
    /// The place that it glides towards.
    Vec2 goal_;
    AttackState state_;
    EmitterId gun_{};
};

}  // namespace upright::barrage

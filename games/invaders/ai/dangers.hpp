// Where and when the ground will be deadly for one player, judged from what is on the screen.
#pragma once

#include "invaders/ai/skill.hpp"
#include "invaders/rules/rules.hpp"

namespace upright::invaders {

/// This refers to the rules, and is good for one tick.
class Dangers {
public:
    Dangers(const Rules& rules, int player, Skill skill);

    /// The ticks until the cannon is hit on its way to `x`, up to a limit of about two seconds.
    [[nodiscard]] float safe_for(float x) const;
    /// The place that best trades safety against nearness to `wish`.
    [[nodiscard]] float safest_near(float wish) const;

private:
    /// A stretch of the ground, and the ticks from now during which it is deadly.
    struct Danger {
        float left = 0;
        float right = 0;
        float from = 0;
        float until = 0;
    };

    void add(Danger danger);
    /// `doubt` is how far it may stray to each side of a straight line.
    void add_falling(Rect box, Vec2 velocity, float doubt);
    void add_alien(const Alien& alien);
    void add_boss(const Boss& boss, int reaction);

    const Tuning& tuning_;
    const Cannon& cannon_;
    float margin_;
    std::array<Danger, 96> dangers_;
    std::size_t count_ = 0;
};

}  // namespace upright::invaders

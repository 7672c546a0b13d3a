#include "invaders/ai/pilot.hpp"

#include "invaders/ai/aim.hpp"
#include "invaders/ai/dangers.hpp"

namespace upright::invaders {

Buttons Pilot::play(const Rules& rules, int player, Skill skill) {
    const Cannon& cannon = rules.cannons()[player];
    const Dangers dangers(rules, player, skill);
    const Aim aim(rules, player);
    if (until_rethink_ > 0) {
        --until_rethink_;
    } else {
        until_rethink_ = skill.reaction;
        misjudgement_ = random_.between(-skill.error, skill.error);
        goal_ = dangers.safest_near(aim.best_place()) + misjudgement_;
    }

    Buttons buttons;
    const float speed = rules.tuning().cannon.speed;
    float next_x = cannon.x;
    if (std::abs(goal_ - cannon.x) > speed / 2) {
        const bool leftwards = goal_ < cannon.x;
        buttons |= leftwards ? Button::left : Button::right;
        next_x += leftwards ? -speed : speed;
    }
    if (!rules.phase().is(Phase::fight)) return buttons;

    ++since_clear_shot_;
    if (const std::optional<float> target_y = aim.would_hit(next_x - misjudgement_)) {
        const bool clear = !aim.blocked(next_x, *target_y);
        const bool hurried = since_clear_shot_ > patience_ticks || cannon.weapon == PickupKind::rapid ||
                             rules.fleet().front() > bunker_y - spacing.y;
        if (clear || hurried) buttons |= Button::fire;
        if (clear) since_clear_shot_ = 0;
    }
    if (rules.scoring().pulse_ready(player) && dangers.safe_for(goal_) < panic_ticks) buttons |= Button::special;
    return buttons;
}

}  // namespace upright::invaders

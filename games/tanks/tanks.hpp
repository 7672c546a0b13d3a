// Tanks, as the cabinet sees it. rules/ plays the game, ai/ drives the computer's tanks, and view/ shows it all.
// docs/tanks.md lists the parts, and says how to add an enemy.
#pragma once

#include <upright/play/game.hpp>

#include "tanks/ai/bot.hpp"
#include "tanks/rules/rules.hpp"
#include "tanks/view/effects.hpp"
#include "tanks/view/hud.hpp"

namespace upright::tanks {

struct Tanks {
    static constexpr GameInfo info{
        .id = "tanks",
        .title = "Tanks",
        .blurb = "Defend your base through 36 stages, fight your friends, or build your own.",
        .controls = {.left_right = "Drive", .up_down = "Drive"},
        .accent = accent_color,
        .takes_levels = true};
    static std::vector<Option> options();

    struct Bot {
        /// The ticks that it takes to notice a projectile. People take about 15.
        int reaction = 0;
        Pilot pilot{};

        Buttons play(const Tanks& game, int player, const TickState& future) {
            return pilot.play(game.rules, player, future, reaction);
        }
    };

    Rules rules;
    Effects effects;

    explicit Tanks(Setup& setup);
    void step(Tick& tick);
    void draw(Canvas& canvas) const;
    void draw_front(Canvas& canvas) const;
    void hitboxes(Canvas& canvas) const;
    void trace(Trace& trace) const;
    [[nodiscard]] int score() const { return rules.players().score(); }
    [[nodiscard]] StageLabel current_stage() const;
};

}  // namespace upright::tanks

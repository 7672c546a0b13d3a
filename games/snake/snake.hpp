// Snake, as the cabinet sees it. rules/ decides what happens, view/ shows it, and ai/ steers the rivals and the bot.
#pragma once

#include <upright/play/game.hpp>

#include "snake/ai/bot.hpp"
#include "snake/rules/rules.hpp"
#include "snake/view/effects.hpp"
#include "snake/view/view.hpp"

namespace upright::snake {

struct Snake {
    static constexpr GameInfo info{
        .id = "snake",
        .title = "Snake",
        .blurb = "Thirty puzzling levels, twelve twists, a daily challenge, and battles for four.",
        .controls = {.left_right = "Turn", .up_down = "Turn", .fire = "Hurry", .swipes = true},
        .accent = accent,
        .takes_levels = true};
    static std::vector<Option> options();

    struct Bot {
        PlayerBot bot{};
        Buttons play(const Snake& game, int player) { return bot.play(game.rules, player); }
    };

    Rules rules;
    Effects effects;

    explicit Snake(Setup& setup);
    void step(Tick& tick);
    void draw(Canvas& canvas) const;
    void draw_front(Canvas& canvas) const;
    void hitboxes(Canvas& canvas) const;
    void trace(Trace& trace) const { rules.trace(trace); }
    [[nodiscard]] int score() const { return rules.scoring().score(); }
    [[nodiscard]] StageLabel current_stage() const;
};

}  // namespace upright::snake

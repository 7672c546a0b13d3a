// Barrage, a bullet-hell shooter for one or two. rules/ plays it, view/ shows it, and ai/ has its bot.
#pragma once

#include <upright/play/game.hpp>

#include "barrage/ai/bot.hpp"
#include "barrage/rules/rules.hpp"
#include "barrage/view/effects.hpp"
#include "barrage/view/view.hpp"

namespace upright::barrage {

struct Barrage {
    static constexpr GameInfo info{.id = "barrage",
                                   .title = "Barrage",
                                   .blurb = "Thread a tiny ship through six stages and 42 patterns of bullets.",
                                   .controls = {.left_right = "Fly",
                                                .up_down = "Fly",
                                                .special = "Bomb",
                                                .focus = "Focus",
                                                .stick = "Fly",
                                                .pointer = "Fly",
                                                .click = "Fire",
                                                .right_click = "Bomb"},
                                   .accent = accent_color};
    static std::vector<Option> options();

    struct Bot {
        Skill skill;
        Pilot pilot;

        Buttons play(const Barrage& game, int player, const TickState& future);
    };

    Rules rules;
    Effects effects;

    explicit Barrage(Setup& setup);
    void step(Tick& tick);
    void draw(Canvas& canvas) const;
    void draw_front(Canvas& canvas) const;
    void hitboxes(Canvas& canvas) const;
    void trace(Trace& trace) const;
    [[nodiscard]] StageLabel current_stage() const { return {"Stage", rules.progress().stage_number()}; }
    [[nodiscard]] int score() const { return rules.scoring().best(); }
};

}  // namespace upright::barrage

// Invaders as the cabinet sees it. The game itself is in rules/, its sights and sounds are in view/, and its bot is
// in ai/.
#pragma once

#include <upright/play/game.hpp>

#include "invaders/ai/pilot.hpp"
#include "invaders/rules/rules.hpp"
#include "invaders/view/colors.hpp"
#include "invaders/view/effects.hpp"

namespace upright::invaders {

struct Invaders {
    static constexpr GameInfo info{
        .id = "invaders",
        .title = "Invaders",
        .blurb = "Hold the line against 24 waves and four bosses, or face the endless arcade fleet.",
        .controls = {.up_down = "",
                     .special = "Pulse",
                     .stick = "Move",
                     .pointer = "Move",
                     .click = "Fire",
                     .right_click = "Pulse"},
        .accent = accent_color};
    static std::vector<Option> options();

    struct Bot {
        Skill skill;
        Pilot pilot;

        Buttons play(const Invaders& game, int player) { return pilot.play(game.rules, player, skill); }
    };

    Rules rules;
    Effects effects;

    explicit Invaders(Setup& setup);
    void step(Tick& tick);
    void draw(Canvas& canvas) const;
    void draw_front(Canvas& canvas) const;
    void hitboxes(Canvas& canvas) const;
    void trace(Trace& trace) const;
    [[nodiscard]] int score() const { return rules.scoring().score(); }
    [[nodiscard]] StageLabel current_stage() const { return {"Wave", rules.wave_index() + 1}; }
};

}  // namespace upright::invaders

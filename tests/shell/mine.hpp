// A game with lasting values and checkpoints, and the steps by which tests play it.
#pragma once

#include "shell/quest.hpp"

namespace upright::testing {

/// Fire earns 10 gold. Special buys a sword for 30, Up saves the run's number as its name, Left erases the gold, Right
/// marks a checkpoint, and Down ends the game with 100 more. The score is what the run has earned and spent.
template <ShellParts parts = ShellParts{}>
struct MineWith {
    static constexpr GameInfo info{
        .id = "mine", .title = "Mine", .canvas = {320, 180}, .shell = parts, .credits = "Dug by\nMoles"};
    static std::vector<Option> options() {
        return {{.id = "mode", .label = "Mode", .choices = {"First", "Second", "Look"}, .ranked_apart = true}};
    }

    /// These stand for changes to the code.
    static inline int nugget = 10;
    static inline bool marks_checkpoints = true;
    /// What the last game of the mode Look has read.
    static inline std::string seen;

    int score = 0;
    int gold;
    bool sword;
    std::string name;
    int mode;

    explicit MineWith(Setup& setup)
        : gold(setup.saved("gold", 0)),
          sword(setup.saved("sword", false)),
          name(setup.saved("name", "nobody")),
          mode(setup.choice("mode")) {
        if (mode == 2) seen = fmt::format("{} {}{}", name, gold, sword ? " sword" : "");
        setup.restore(*this);
    }
    void saved_fields(SavedFields& field) { field("score", score); }

    void step(Tick& tick) {
        const Pad& pad = tick.pad();
        if (pad.pressed(Button::fire)) earn(tick, nugget);
        if (pad.pressed(Button::special) && gold >= 30) {
            earn(tick, -30);
            tick.save("sword", sword = true);
        }
        if (pad.pressed(Button::up)) tick.save("name", name = fmt::format("{}:{}", mode + 1, score));
        if (pad.pressed(Button::left)) tick.erase("gold");
        if (pad.pressed(Button::right) && marks_checkpoints) tick.checkpoint(*this);
        if (pad.pressed(Button::down)) {
            earn(tick, 100);
            tick.finish(Outcome::won);
        }
    }
    void earn(Tick& tick, int amount) {
        score += amount;
        gold += amount;
        tick.earn("gold", amount);
    }
    void draw(Canvas& canvas) const { canvas.text(fmt::format("{} {}", score, gold), {4, 4}); }
};

using Mine = MineWith<>;

/// What a new game would read from those files, as "name gold sword".
inline std::string values_in(MemoryStorage files) {
    static const Cabinet cabinet{.id = "mine", .title = "Mine", .games = {cartridge<Mine>()}};
    const Arcade arcade(cabinet, files, launch::Play{.game = "mine", .choices = {{"mode", "look"}}});
    return Mine::seen;
}

}  // namespace upright::testing

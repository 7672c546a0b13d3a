// The least game that has all that the shell deals with.
#pragma once

#include <upright/upright.hpp>

#include "support/arcade.hpp"
#include "support/saves.hpp"

namespace upright::testing {

/// Fire scores a point for the first player and 100 for the second. Down ends it.
struct Counter {
    static constexpr GameInfo info{.id = "counter", .title = "Counter", .canvas = {320, 180}};
    static std::vector<Option> options() {
        return {{.id = "players", .label = "Players", .choices = numbers(1, 2), .ranked_apart = true},
                {.id = "stage", .label = "Stage", .choices = numbers(1, 3), .unlocked_by = "stage"}};
    }

    int score = 0;
    int step_size = 1;
    int age = 0;

    explicit Counter(Setup& setup) : step_size(setup.json("tuning.json")["step"].integer(1, 9)) {}

    void step(Tick& tick) {
        ++age;
        if (tick.pad(0).pressed(Button::fire)) score += step_size;
        if (tick.pad(1).pressed(Button::fire)) score += 100;
        if (score >= 3) tick.reach("stage", 1);
        if (tick.pad().pressed(Button::down)) tick.finish(Outcome::lost);
    }
    void draw(Canvas& canvas) const { canvas.text(fmt::format("{} {}", score, age), {4, 4}); }
};

inline Cabinet counter_cabinet() {
    static constexpr std::array files{File{"tuning.json", R"({"step": 1})"}};
    return {.id = "counter", .title = "Counter", .games = {cartridge<Counter>(files)}};
}

class InShell : public ::testing::Test {
protected:
    /// From the title screen to the end panel, with initials entered if they are asked for.
    static void play_for(Arcade& arcade, int score) {
        arcade.choose("Play");
        for (int point = 0; point < score; ++point) arcade.press(Key::space);
        arcade.press(Key::down);
        arcade.wait(1);
        arcade.look();
        if (arcade.shows("initials")) arcade.press(Key::enter);
        arcade.look();
    }

    /// Where the game that can be continued stands.
    Timeline suspended() { return saved_games(cabinet, disk).back(); }

    Cabinet cabinet = counter_cabinet();
    MemoryStorage disk;
};

}  // namespace upright::testing

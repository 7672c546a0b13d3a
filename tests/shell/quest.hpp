// A game with modes, stages, levels and plenty of content, and the steps by which tests play it.
#pragma once

#include <upright/upright.hpp>

#include "support/arcade.hpp"
#include "support/saves.hpp"

namespace upright::testing {

/// Fire scores 10, and Special more than a double holds. There is a stage for each 100. Down ends it.
struct Quest {
    static constexpr GameInfo info{.id = "quest", .title = "Quest", .canvas = {320, 180}, .takes_levels = true};
    static std::vector<Option> options() {
        return {{.id = "mode", .label = "Mode", .choices = {"Campaign", "Endless", "Practice"}, .ranked_apart = true},
                {.id = "players", .label = "Players", .choices = numbers(1, 2), .ranked_apart = true}};
    }

    std::int64_t score = 0;

    explicit Quest(Setup& setup) { static_cast<void>(setup.content("world.txt")); }

    void step(Tick& tick) {
        if (tick.pad().pressed(Button::fire)) score += 10;
        if (tick.pad().pressed(Button::special)) score += 9'007'199'254'740'993;
        if (tick.pad().pressed(Button::down)) tick.finish(Outcome::lost);
    }
    void draw(Canvas& /*canvas*/) const {}
    [[nodiscard]] StageLabel current_stage() const { return {"Stage", static_cast<int>(score / 100 % 100) + 1}; }
};

inline constexpr std::size_t quest_content_bytes = 20'000;

inline Cabinet quest_cabinet() {
    static const std::string world = [] {
        Random random(5);
        std::string noise(quest_content_bytes, ' ');
        for (char& byte : noise) byte = static_cast<char>(random.below(256));
        return noise;
    }();
    static const std::array files{File{"world.txt", world}};
    return {.id = "quest", .title = "Quest", .games = {cartridge<Quest>(files)}};
}

using Lines = std::vector<std::string>;

/// The caption without any message below it.
inline std::string headline(const Arcade& arcade) { return arcade.caption().substr(0, arcade.caption().find('\n')); }

inline void score_points(Arcade& arcade, int points) {
    for (; points > 0; points -= 10) arcade.press(Key::space);
}

inline void pause_and_leave(Arcade& arcade) {
    arcade.press(Key::escape);
    arcade.choose("Title");
}

inline void choose_mode(Arcade& arcade, const std::string& mode) {
    arcade.select("Mode");
    while (!arcade.shows("Mode " + mode)) arcade.press(Key::right);
}

/// Answers a question with its second button.
inline void say_yes(Arcade& arcade) {
    ASSERT_TRUE(headline(arcade).ends_with(": Cancel")) << arcade.caption();
    arcade.press(Key::right);
    arcade.press(Key::enter);
}

/// From the title screen, saying yes if it asks.
inline void begin_game(Arcade& arcade) {
    arcade.press(Key::home);
    if (arcade.shows("Saved games")) arcade.press(Key::down);
    arcade.press(Key::enter);
    if (arcade.frame.playing == nullptr) say_yes(arcade);
}

/// From the title screen back to it, leaving a save.
inline void suspend_at(Arcade& arcade, int points) {
    begin_game(arcade);
    score_points(arcade, points);
    pause_and_leave(arcade);
}

/// From a running game to its end panel's buttons.
inline void lose(Arcade& arcade) {
    arcade.press(Key::down);
    arcade.wait(1);
    arcade.look();
    if (arcade.shows("initials")) arcade.press(Key::enter);
    arcade.look();
}

/// From the title screen back to it, leaving a score.
inline void finish_at(Arcade& arcade, int points) {
    begin_game(arcade);
    score_points(arcade, points);
    lose(arcade);
    arcade.choose("Title");
}

/// The rows of the list behind a button of the title screen.
inline Lines rows_behind(Arcade& arcade, const std::string& button) {
    arcade.choose(button);
    if (button == "Scores") arcade.press(Key::down);
    Lines rows;
    for (; !headline(arcade).ends_with(": Back"); arcade.press(Key::down)) {
        rows.push_back(headline(arcade).substr(button.size() + 2));
    }
    arcade.press(Key::escape);
    return rows;
}

class InQuest : public ::testing::Test {
protected:
    /// Of the saves in storage, lowest first.
    std::vector<ScoreValue> saved_scores(Storage& storage) {
        std::vector<ScoreValue> scores;
        for (const Timeline& game : saved_games(cabinet, storage)) scores.push_back(game.match().score());
        std::ranges::sort(scores);
        return scores;
    }
    std::vector<ScoreValue> saved_scores() { return saved_scores(disk); }

    Cabinet cabinet = quest_cabinet();
    MemoryStorage disk;
};

using Scores = std::vector<ScoreValue>;

}  // namespace upright::testing

// Sets up games of Snake for the tests: a World that is played beat by beat, or a whole Match that is played by ticks.
#pragma once

#include <gtest/gtest.h>

#include <upright/play/match.hpp>

#include "snake/snake.hpp"
#include "support/errors.hpp"
#include "support/playing.hpp"

namespace upright {

Files snake_assets();

namespace snake {

using testing::error_of;

inline const Cartridge& game() {
    static const Cartridge made = cartridge<Snake>(snake_assets());
    return made;
}

inline File tuning_file() { return *std::ranges::find(snake_assets(), "tuning.json", &File::name); }

inline Tuning stock_tuning() { return tuned::table<Tuning>(Json::parse(tuning_file())); }

/// The tuning file with one piece of its text replaced.
inline std::string retuned(std::string_view from, std::string_view to,
                           std::string text = std::string(tuning_file().bytes)) {
    return text.replace(text.find(from), from.size(), to);
}

/// A world outside a battle, with its random numbers. Its rivals go straight on.
struct Field {
    Random random;
    World world;

    explicit Field(const std::string& text, std::uint64_t seed = 1)
        : Field(std::make_shared<const Level>(read_level({"my.txt", text})), seed) {}
    Field(const std::shared_ptr<const Level>& level, std::uint64_t seed)
        : random(seed), world(level, stock_tuning(), static_cast<int>(level->starts.size()), false, random) {}

    /// Takes a beat for each letter. With u, d, l or r the first snake turns that way, and with a dot it does not turn.
    void play(std::string_view letters) {
        for (const char letter : letters) {
            for (const Direction way : directions) {
                if (name_of(way)[0] == letter) world.turn(0, way);
            }
            world.advance(random);
        }
    }

    [[nodiscard]] const SnakeState& snake(int index = 0) const { return world.snakes()[index]; }
    [[nodiscard]] ItemKind item(Cell cell) const { return world.items()[cell].kind; }
    [[nodiscard]] int count(ItemKind kind) const { return world.items().count(kind); }
    [[nodiscard]] Cell find(ItemKind kind) const { return world.items().oldest(kind).value(); }
    [[nodiscard]] int count(Tile tile) const { return std::ranges::count(world.board().squares, tile, &Square::tile); }
    /// Whether the last beat had an event of this kind.
    template <class Kind>
    [[nodiscard]] bool saw() const {
        return std::ranges::any_of(world.events(),
                                   [](const Event& event) { return std::holds_alternative<Kind>(event); });
    }
};

/// A level with these settings, whose map is one row between two walls.
inline std::string corridor(const std::string& settings, const std::string& row) {
    const std::string wall(row.size(), '#');
    return settings + "\nmap\n" + wall + "\n" + row + "\n" + wall + "\n";
}

/// A level with these settings, whose map has these rows at the top of an empty board of the largest size.
inline std::string meadow(const std::string& settings, std::vector<std::string> rows) {
    rows.resize(max_board.h);
    std::string text = settings + "\nmap\n";
    for (const std::string& row : rows) text += row + std::string(max_board.w - row.size(), '.') + "\n";
    return text;
}

inline Match level(const std::string& text, Choices choices = {}) {
    return Match(game(), {.choices = std::move(choices), .level = OwnedFile{"my.txt", text}});
}

inline const Rules& rules_of(const Match& match) { return match.game<Snake>().rules; }
inline const World& world_of(const Match& match) { return rules_of(match).world(); }
inline Phase phase_of(const Match& match) { return rules_of(match).phase().current(); }

inline bool heard(const Match& match, std::string_view sound) {
    return std::ranges::count(match.output().sounds, sound, &SoundEvents::Event::name) > 0;
}

inline void play_ticks(Match& match, int ticks, const Input& input = {}) {
    for (int tick = 0; tick < ticks; ++tick) match.step(input);
}

/// Plays without buttons until `done()`, and returns the ticks that it took.
template <class Done>
int play_until(Match& match, Done done) {
    constexpr int most_ticks = 20'000;
    int ticks = 0;
    for (; !done() && !match.over() && ticks < most_ticks; ++ticks) match.step();
    EXPECT_TRUE(done());
    return ticks;
}

inline int play_to(Match& match, Phase phase) {
    return play_until(match, [&] { return phase_of(match) == phase; });
}

inline int play_to_end(Match& match) {
    return play_until(match, [&] { return match.over(); });
}

/// Stops early if the attempt ends.
inline int play_beats(Match& match, int beats) {
    const int until = world_of(match).beats() + beats;
    return play_until(match, [&] { return world_of(match).beats() == until || phase_of(match) > Phase::playing; });
}

/// Waits until a press counts, and starts the attempt to the right. That takes its first beat.
inline void start(Match& match) {
    play_ticks(match, rules_of(match).tuning().pauses.ignore_input_ticks);
    match.step({Button::right});
}

}  // namespace snake
}  // namespace upright

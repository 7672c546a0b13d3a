// What is stored about one game that was played, beside its replay.
#pragma once

#include <upright/data/json.hpp>
#include <upright/replay/timeline.hpp>

namespace upright::shell {

/// Names one top ten of a game.
struct Leaderboard {
    /// The choices of the options that are ranked apart.
    Choices mode;
    bool assisted = false;

    friend bool operator==(const Leaderboard&, const Leaderboard&) = default;
};

[[nodiscard]] Choices mode_of(std::span<const Option> options, const Choices& choices);

struct Record {
    static constexpr std::size_t initials_length = 3;

    /// The name of its files: a serial number, so that newer ones sort last, and a unique token.
    std::string id;
    /// The same from a game's first tick on, however often and wherever it is continued.
    std::string run;
    /// One stretch of play, from starting or continuing the run until leaving it. Two copies of the program that
    /// continue one save make two branches, which are ranked as two games. The endings of one branch, which was rewound
    /// from its end screen, are ranked as one. Empty in the first release's records.
    std::string branch;
    /// The branch that was last ranked on the way here, such as when the run was given up. This stands in for it.
    std::string follows;
    Leaderboard board;
    ScoreValue score = 0;
    int ticks = 0;
    int date = 0;
    std::string initials;
    /// Whether it reached its end screen.
    bool finished = false;
    bool won = false;
    bool custom_level = false;
    int replay_bytes = 0;
    /// The shared content that its replay is stored without. Empty where the replay is whole.
    std::string content;

    // Not stored.
    bool has_replay = false;

    /// A run that was given up ranks too. Those of the first release did not, and would push out scores that did.
    [[nodiscard]] bool ranked() const { return (finished || !branch.empty()) && !custom_level && score > 0; }
    /// Whether the two are one game as far as a top ten is concerned.
    [[nodiscard]] bool same_game(const Record& other) const;

    /// What the game itself can tell.
    [[nodiscard]] static Record of(const Timeline& timeline);
    [[nodiscard]] static Record decode(const Json& json, std::string id);
    /// Adds its fields to an open object.
    void encode(JsonWriter& out) const;
};

/// Oldest first. A date after `today` comes from a clock that was wrong, and counts as today.
[[nodiscard]] bool played_before(const Record& a, const Record& b, int today);

/// Up to three characters that initials may have.
[[nodiscard]] std::string clean_initials(std::string_view text);
inline constexpr std::string_view initials_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.!-";

}  // namespace upright::shell

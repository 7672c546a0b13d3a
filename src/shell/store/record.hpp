// What is stored about one game that was played, beside its replay.
#pragma once

#include <upright/data/json.hpp>
#include <upright/play/options.hpp>
#include <upright/play/score.hpp>

namespace upright::shell {

/// Names one top ten of a game.
struct Board {
    /// The choices of the options that are ranked apart.
    Choices mode;
    bool assisted = false;

    friend bool operator==(const Board&, const Board&) = default;
};

[[nodiscard]] Choices mode_of(std::span<const Option> options, const Choices& choices);

struct Record {
    static constexpr std::size_t initials_length = 3;

    /// The name of its files: a serial number, so that newer ones sort last, and a unique token.
    std::string id;
    /// The same for all endings of a game that was rewound from its end screen. Only the best of them is ranked.
    std::string run;
    Board board;
    Score score = 0;
    int ticks = 0;
    int date = 0;
    std::string initials;
    /// Whether it reached its end screen.
    bool finished = false;
    bool won = false;
    bool custom_level = false;
    int replay_bytes = 0;

    // Not stored.
    bool has_replay = false;

    [[nodiscard]] bool ranked() const { return finished && !custom_level && score > 0; }

    [[nodiscard]] static Record decode(const Json& json, std::string id);
    [[nodiscard]] std::string encode() const;
};

/// Up to three characters that initials may have.
[[nodiscard]] std::string clean_initials(std::string_view text);
inline constexpr std::string_view initials_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.!-";

}  // namespace upright::shell

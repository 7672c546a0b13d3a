// Conventions that arcade games share: a score that stops at the end of its display, a partner who comes back, the
// choice of difficulty, and the words for a winner.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <upright/play/options.hpp>

namespace upright {

/// A score that stops at a limit, so that it neither overflows nor outgrows its place on the screen.
class CappedScore {
public:
    /// The usual limit has eight digits.
    constexpr explicit CappedScore(int limit = 99'999'999) : limit_(limit) {}

    /// Adds points, up to the limit.
    constexpr void add(std::int64_t points) {
        value_ = static_cast<int>(std::min<std::int64_t>(value_ + points, limit_));
    }
    /// Starts again from 0, with the same limit.
    constexpr void reset() { value_ = 0; }
    /// The points so far.
    [[nodiscard]] constexpr int value() const { return value_; }

    /// Lets it be part of a saved value or a checkpoint.
    void saved_fields(auto& field) {
        field("limit", limit_);
        field("value", value_);
    }

private:
    int limit_;
    int value_ = 0;
};

/// Gives one life to a player who has none, so that a partner who is out joins the next stage. Returns whether it did.
constexpr bool revive_partner(int& lives) {
    if (lives > 0) return false;
    lives = 1;
    return true;
}

/// The option "difficulty", with Easy, Normal and Hard. It starts at Normal, and each choice has its own top ten.
[[nodiscard]] Option difficulty_option();

/// The end screen's message for a player, counted from 0: "Player 1 wins". The cabinet translates it.
[[nodiscard]] std::string_view winner_message(int player);

}  // namespace upright

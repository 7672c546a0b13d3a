// The rounds that each snake has won in a battle.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "snake/rules/limits.hpp"

namespace upright::snake {

class Standings {
public:
    /// A round without a winner is a draw.
    void record_round(std::optional<int> winner) {
        round_winner_ = winner;
        if (winner) ++wins_[*winner];
    }

    [[nodiscard]] const std::array<int, max_snakes>& wins() const { return wins_; }
    /// The winner of the last round.
    [[nodiscard]] std::optional<int> round_winner() const { return round_winner_; }
    /// The first of the snakes with the most wins.
    [[nodiscard]] int leader() const { return static_cast<int>(std::ranges::max_element(wins_) - wins_.begin()); }

private:
    std::array<int, max_snakes> wins_{};
    std::optional<int> round_winner_;
};

}  // namespace upright::snake

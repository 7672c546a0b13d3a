#include <array>
#include <upright/kit/arcade.hpp>
#include <upright/play/buttons.hpp>

namespace upright {

Option difficulty_option() {
    return {.id = "difficulty",
            .label = "Difficulty",
            .choices = {"Easy", "Normal", "Hard"},
            .initial = 1,
            .ranked_apart = true};
}

std::string_view winner_message(int player) {
    constexpr std::array<std::string_view, max_players> messages{"Player 1 wins", "Player 2 wins", "Player 3 wins",
                                                                 "Player 4 wins"};
    return messages.at(player);
}

}  // namespace upright

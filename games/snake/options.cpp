// The menu's options. rules/config.cpp reads the choices.
#include <upright/kit/arcade.hpp>

#include "snake/snake.hpp"

namespace upright::snake {

std::vector<Option> Snake::options() {
    const Condition campaign{"mode", {"campaign"}};
    const Condition free{"mode", {"free"}};
    const Condition battle{"mode", {"battle"}};
    Option difficulty = difficulty_option();
    difficulty.only_when = campaign;
    std::vector<Option> all{
        {.id = "mode",
         .label = "Mode",
         .choices = {{"campaign", "Campaign", "Thirty levels, from the meadow to the volcano."},
                     {"free", "Free play", "Choose the board and the twists. A full board wins."},
                     {"battle", "Battle", "Outlast the others. Head on, the longer snake wins."},
                     {"daily", "Daily challenge", "The same board for everyone today."}},
         .ranked_apart = true},
        difficulty,
        {.id = "level",
         .label = "Level",
         .choices = numbers(1, campaign_levels),
         .only_when = campaign,
         .unlocked_by = "level",
         .help = "Start from any level that you have reached."},
        {.id = "size",
         .label = "Board",
         .choices = {"Small", "Medium", "Large"},
         .initial = 1,
         .only_when = free,
         .ranked_apart = true},
        {.id = "speed",
         .label = "Speed",
         .choices = {"Slow", "Steady", "Quick", "Frantic"},
         .initial = 1,
         .only_when = free,
         .help = "Eggs are worth more at a higher speed, and with each twist."},
        {.id = "eggs", .label = "Eggs", .choices = numbers(1, max_eggs), .only_when = free},
        {.id = "players",
         .label = "Players",
         .choices = numbers(1, max_snakes),
         .only_when = battle,
         .ranked_apart = true},
        {.id = "bots",
         .label = "Bots",
         .choices = numbers(0, max_snakes - 1),
         .initial = 3,
         .only_when = battle,
         .help = "A battle has from two to four snakes."},
        {.id = "skill",
         .label = "Skill",
         .choices = {"Easy", "Normal", "Hard"},
         .initial = 1,
         .only_when = battle,
         .ranked_apart = true},
        {.id = "rounds", .label = "Wins needed", .choices = numbers(1, 5), .initial = 2, .only_when = battle},
    };
    for (const ModifierWords& words : modifier_words) {
        all.push_back({.id = std::string(words.id),
                       .label = std::string(words.label),
                       .choices = off_or_on(),
                       .only_when = free,
                       .ranked_apart = words.id == "peaceful",
                       .help = std::string(words.help)});
    }
    return all;
}

}  // namespace upright::snake

// The choices in the menu. read_scenario reads the answers.
#include "tanks/tanks.hpp"

namespace upright::tanks {

std::vector<Option> Tanks::options() {
    const Condition together{"mode", {"campaign", "survival"}};
    const Condition versus{"mode", {"versus"}};
    return {
        {.id = "mode",
         .label = "Mode",
         .choices = {{"campaign", "Campaign", "36 stages, with a boss in every ninth."},
                     {"survival", "Survival", "New ground every time, and no end to the enemy."},
                     {"versus", "Versus", "Every tank for itself."}},
         .ranked_apart = true},
        difficulty_option(),
        {.id = "players", .label = "Players", .choices = numbers(1, 2), .only_when = together, .ranked_apart = true},
        {.id = "players",
         .label = "Players",
         .choices = numbers(1, max_players),
         .only_when = versus,
         .ranked_apart = true},
        {.id = "bots",
         .label = "Bots",
         .choices = numbers(0, max_players - 1),
         .initial = 3,
         .only_when = versus,
         .help = "A battle has from two to four tanks."},
        {.id = "kills", .label = "Kills to win", .choices = {"5", "10", "20"}, .only_when = versus},
        {.id = "stage",
         .label = "Stage",
         .choices = numbers(1, campaign_stages),
         .only_when = {"mode", {"campaign"}},
         .unlocked_by = "stage",
         .help = "Start from any stage that you have reached."},
    };
}

}  // namespace upright::tanks

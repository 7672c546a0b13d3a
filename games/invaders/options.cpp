// What the menu offers before a game.
#include <upright/kit/arcade.hpp>

#include "invaders/invaders.hpp"

namespace upright::invaders {

std::vector<Option> Invaders::options() {
    return {
        {.id = "mode",
         .label = "Mode",
         .choices = {{"campaign", "Campaign", "24 waves, with new enemies, pick-ups and bosses."},
                     {"arcade", "Arcade", "One shot at a time against a fleet that never ends."}},
         .ranked_apart = true},
        difficulty_option(),
        {.id = "players",
         .label = "Players",
         .choices = numbers(1, 2),
         .ranked_apart = true,
         .help = "Two fight side by side, for one score."},
        {.id = "wave",
         .label = "Wave",
         .choices = numbers(1, campaign_waves),
         .only_when = {"mode", {"campaign"}},
         .unlocked_by = "wave",
         .help = "Start from any wave that you have reached."},
    };
}

}  // namespace upright::invaders

// The menu's choices.
#include "barrage/barrage.hpp"

namespace upright::barrage {

std::vector<Option> Barrage::options() {
    const std::vector<Choice> ships{
        {"kestrel", "Kestrel", "Fast, with a wide fan that narrows as you focus."},
        {"lancer", "Lancer", "Slow and strong. Its lances go straight through the small fry."},
        {"wisp", "Wisp", "Its missiles find their own way, so that you can watch the bullets."}};
    // These are in the order of the attacks in the stages' files.
    const std::vector<Choice> patterns{
        "Ripples",        "Gull Strike",  "Whirlpool",      "Spindrift",        "Breakers",         "Sea Urchin",
        "Spring Tide",    "Seed Pods",    "Hornets",        "Falling Leaves",   "Creepers",         "Dandelion",
        "Thorn Fence",    "Full Bloom",   "Pinball",        "Searchlights",     "Rush Hour",        "Neon Signs",
        "Gridlock",       "Fire Escape",  "Jackpot",        "Hailstones",       "Forked Lightning", "Crosswind",
        "Ball Lightning", "Thunderclap",  "Twister",        "Eye of the Storm", "Satellites",       "Meteor Shower",
        "Slingshot",      "Solar Panels", "Debris Field",   "Binary Star",      "Event Horizon",    "Pulse",
        "Antibodies",     "Kaleidoscope", "Hall of Echoes", "Judgement",        "Chain Reaction",   "The Last Barrage"};
    return {
        {.id = "mode",
         .label = "Mode",
         .choices = {{"arcade", "Arcade", "Six stages, from the sea to the heart of the storm."},
                     {"stage", "Stage practice", "Any stage that you have reached."},
                     {"pattern", "Pattern practice", "Any pattern that you have met, with one life and no bombs."},
                     {"endless", "Endless", "The stages come round again, harder each time. No continues."}},
         .ranked_apart = true},
        {.id = "difficulty",
         .label = "Difficulty",
         .choices = {{"gentle", "Gentle", "Few, slow bullets, and a hit sets off a bomb by itself."},
                     "Normal",
                     "Hard",
                     "Tempest"},
         .ranked_apart = true},
        {.id = "stage",
         .label = "Stage",
         .choices = numbers(1, stage_count),
         .only_when = {"mode", {"stage"}},
         .unlocked_by = "stage",
         .ranked_apart = true},
        {.id = "pattern",
         .label = "Pattern",
         .choices = patterns,
         .only_when = {"mode", {"pattern"}},
         .unlocked_by = "pattern",
         .ranked_apart = true},
        {.id = "ship", .label = "Ship", .choices = ships},
        {.id = "players", .label = "Players", .choices = numbers(1, 2), .ranked_apart = true},
        {.id = "second-ship", .label = "Second ship", .choices = ships, .initial = 1, .only_when = {"players", {"2"}}},
    };
}

}  // namespace upright::barrage

// The menu's choices, and what they come to.
#include "tanks.hpp"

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
        {.id = "difficulty",
         .label = "Difficulty",
         .choices = {"Easy", "Normal", "Hard"},
         .initial = 1,
         .ranked_apart = true},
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

Plan read_plan(Setup& setup) {
    Plan plan{.mode = setup.choice<Mode>("mode"),
              .tuning = read_tuning(setup.json("tuning.json"), setup.choice("difficulty")),
              .custom = setup.level().has_value(),
              .people = setup.players(),
              .kills_to_win = setup.number("kills")};
    const auto add = [&](File file) {
        const std::string_view fault = plan.stages.emplace_back(read_stage(file)).fault(plan.mode == Mode::versus);
        if (!fault.empty()) throw Error(fmt::format("{}: {}", file.name, fault));
    };
    if (plan.custom) {
        add(*setup.level());
    } else if (plan.mode == Mode::campaign) {
        plan.first_stage = setup.choice("stage");
        for (int index = plan.first_stage; index < campaign_stages; ++index)
            add(setup.content(fmt::format("stages/{:02}.tmx", index + 1)));
    }
    return plan;
}

}  // namespace upright::tanks

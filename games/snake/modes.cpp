// The menu's choices, and what they come to.
#include <upright/error.hpp>

#include "snake.hpp"

namespace upright::snake {
namespace {

void add_levels(Plan& plan, const std::vector<File>& files) {
    for (const File& file : files) plan.levels.push_back(std::make_shared<const Level>(read_level(file)));
}

Level free_level(const Setup& setup, Plan& plan, Random& random) {
    Modifiers modifiers;
    for (std::size_t i = 0; i < modifier_words.size(); ++i) {
        if (setup.enabled(modifier_words[i].id)) modifiers.add(static_cast<Modifier>(i));
    }
    const Tuning::Free& free = plan.tuning.free;
    Level level = open_level(free.sizes[setup.choice("size")], modifiers);
    level.name = "Free play";
    level.theme = static_cast<Theme>(random.below(theme_names.size()));
    level.speed = free.speeds[setup.choice("speed")];
    level.eggs = setup.number("eggs");
    plan.egg_points = free.egg_points[setup.choice("speed")] + plan.tuning.points.modifier * modifiers.list().size();
    return level;
}

void plan_battle(Setup& setup, Plan& plan) {
    plan.people = setup.players();
    plan.snakes = std::clamp(plan.people + setup.number("bots"), 2, max_snakes);
    plan.rounds_to_win = setup.number("rounds");
    plan.rival = plan.tuning.rivals[setup.choice("skill")];
    const std::vector<File> files = plan.custom ? std::vector{*setup.level()} : setup.contents("arenas/");
    add_levels(plan, files);
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (std::ssize(plan.levels[i]->starts) >= plan.snakes) continue;
        throw Error(fmt::format("{}: a battle of {} needs as many snakes on the map: draw each rival as ss&",
                                files[i].name, plan.snakes));
    }
    setup.random().shuffle(plan.levels);
}

}  // namespace

std::vector<Option> Snake::options() {
    const Condition campaign{"mode", {"campaign"}};
    const Condition free{"mode", {"free"}};
    const Condition battle{"mode", {"battle"}};
    std::vector<Option> all{
        {.id = "mode",
         .label = "Mode",
         .choices = {{"campaign", "Campaign", "Thirty levels, from the meadow to the volcano."},
                     {"free", "Free play", "Choose the board and the twists. A full board wins."},
                     {"battle", "Battle", "Outlast the others. Head on, the longer snake wins."},
                     {"daily", "Daily challenge", "The same board for everyone today."}},
         .ranked_apart = true},
        {.id = "difficulty",
         .label = "Difficulty",
         .choices = {"Easy", "Normal", "Hard"},
         .initial = 1,
         .only_when = campaign,
         .ranked_apart = true},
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

Plan read_plan(Setup& setup) {
    Plan plan{.mode = setup.choice<Mode>("mode"),
              .tuning = read_tuning(setup.json("tuning.json")),
              .custom = setup.level().has_value()};
    plan.egg_points = plan.tuning.points.egg;
    plan.rival = plan.tuning.rivals[plan.tuning.campaign.rival];
    if (plan.mode == Mode::campaign) plan.pace = plan.tuning.campaign.paces[setup.choice("difficulty")];
    if (plan.mode == Mode::battle) {
        plan_battle(setup, plan);
    } else if (plan.custom || plan.mode == Mode::campaign) {
        add_levels(plan, plan.custom ? std::vector{*setup.level()} : setup.contents("levels/"));
    } else if (plan.mode == Mode::free) {
        plan.levels = {std::make_shared<const Level>(free_level(setup, plan, setup.random()))};
    } else {
        setup.random() = Random(setup.date());
        plan.levels = {std::make_shared<const Level>(daily_level(plan.tuning, setup.random()))};
    }
    if (plan.levels.empty()) throw Error("snake has no levels for this mode");
    return plan;
}

}  // namespace upright::snake

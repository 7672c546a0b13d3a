#include "snake/rules/config.hpp"

#include <fmt/core.h>
#include <upright/error.hpp>

namespace upright::snake {
namespace {

void add_levels(Setup& setup, Config& config, const std::vector<File>& files) {
    for (const File& file : files) {
        const auto level = std::make_shared<const Level>(read_level(file));
        // The first release played such levels, and its replays hold them.
        if (!level->unwinnable.empty() && !config.battle() && !file.recorded) throw Error(level->unwinnable);
        if (!level->caution.empty() && !config.battle()) setup.note(level->caution);
        config.levels.push_back(level);
    }
}

Level free_level(const Setup& setup, Config& config, Random& random) {
    Modifiers modifiers;
    for (std::size_t i = 0; i < modifier_words.size(); ++i) {
        if (setup.enabled(modifier_words[i].id)) modifiers.add(static_cast<Modifier>(i));
    }
    const FreePlayTuning& free = config.tuning.free;
    Level level = open_level(free.sizes[setup.choice("size")], modifiers);
    level.name = "Free play";
    level.theme = static_cast<Theme>(random.below(theme_names.size()));
    level.speed = free.speeds[setup.choice("speed")];
    level.eggs = setup.number("eggs");
    config.egg_points =
        free.egg_points[setup.choice("speed")] + config.tuning.points.modifier * modifiers.list().size();
    return level;
}

void set_up_battle(Setup& setup, Config& config) {
    config.people = setup.players();
    config.battle_snakes = std::clamp(config.people + setup.number("bots"), 2, max_snakes);
    config.rounds_to_win = setup.number("rounds");
    config.rival = config.tuning.rivals[setup.choice("skill")];
    const std::vector<File> files = config.custom ? std::vector{*setup.level()} : setup.contents("arenas/");
    add_levels(setup, config, files);
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (std::ssize(config.levels[i]->starts) >= config.battle_snakes) continue;
        throw Error(fmt::format("{}: a battle of {} needs as many snakes on the map: draw each rival as ss&",
                                files[i].name, config.battle_snakes));
    }
    setup.random().shuffle(config.levels);
}

}  // namespace

Config read_config(Setup& setup) {
    Config config{.mode = setup.choice<Mode>("mode"),
                  .tuning = tuned::table<Tuning>(setup.json("tuning.json")),
                  .custom = setup.level().has_value()};
    config.egg_points = config.tuning.points.egg;
    config.rival = config.tuning.rivals[config.tuning.campaign.rival];
    if (config.mode == Mode::campaign) config.pace = config.tuning.campaign.paces[setup.choice("difficulty")];
    if (config.mode == Mode::battle) {
        set_up_battle(setup, config);
    } else if (config.custom || config.mode == Mode::campaign) {
        add_levels(setup, config, config.custom ? std::vector{*setup.level()} : setup.contents("levels/"));
    } else if (config.mode == Mode::free) {
        config.levels = {std::make_shared<const Level>(free_level(setup, config, setup.random()))};
    } else {
        setup.random() = Random(setup.date());
        config.levels = {std::make_shared<const Level>(daily_level(config.tuning.daily, setup.random()))};
    }
    if (config.levels.empty()) throw Error("snake has no levels for this mode");
    if (config.campaign()) config.first_level = std::min<int>(setup.choice("level"), std::ssize(config.levels) - 1);
    return config;
}

}  // namespace upright::snake

#include "tuning.hpp"

namespace upright::tanks {
namespace {

constexpr int longest = 36'000;
constexpr int most_points = 1'000'000;

Gun read_gun(const Json& json) {
    return {json["shell_speed"].number(1, 12), json["reload"].integer(4, longest), json.integer_or("shells", 1, 1, 16),
            json.integer_or("power", 1, 1, 3)};
}

Model read_model(const Json& json) {
    return {json["speed"].number(0.1f, 3), json["armour"].integer(1, 1000), json["points"].integer(0, most_points),
            read_gun(json)};
}

}  // namespace

Tuning read_tuning(const Json& json, int difficulty) {
    Tuning tuning{.player_speed = json["player_speed"].number(0.5f, 3), .ice_slide = json["ice_slide"].integer(0, 100)};
    std::ranges::transform(json["guns"].items(4, 4), tuning.guns.begin(), read_gun);
    for (int kind = 0; kind < enemy_kinds; ++kind) tuning.enemies[kind] = read_model(json["enemies"][kind_names[kind]]);
    std::ranges::transform(json["bosses"].items(boss_count, boss_count), tuning.bosses.begin(), [](const Json& boss) {
        return BossModel{read_model(boss), boss["barrels"].integer(1, 3), boss.flag_or("broadside", false),
                         boss.integer_or("mortars", 0, 30, longest), boss.integer_or("mines", 0, 30, longest)};
    });
    const Json level = json["difficulties"].items(3, 3)[difficulty];
    tuning.difficulty = {level["lives"].integer(1, 99), level["base_armour"].integer(1, 9),
                         level["crowd"].integer(1, 12), level["arrival_gap"].integer(1, longest),
                         level["sloth"].number(0.25f, 4)};
    const auto time = [times = json["times"]](std::string_view name) { return times[name].integer(1, longest); };
    tuning.times = {time("intro"),       time("arrival"),  time("respawn"), time("respawn_shield"),
                    time("shield"),      time("freeze"),   time("fortify"), time("pickup"),
                    time("aim"),         time("mine_gap"), time("mine"),    time("mortar"),
                    time("versus_gift"), time("ending"),   time("tally")};
    const auto points = [all = json["points"]](std::string_view name) { return all[name].integer(1, most_points); };
    tuning.points = {points("pickup"), points("stage"), points("intact_base"), points("extra_life"), points("duel")};
    tuning.carrier_every = json["carrier_every"].integer(1, 100);
    for (const Json& gift : json["gifts"].items(1, 100))
        tuning.gifts.push_back(static_cast<Gift>(gift.choice(gift_names)));
    return tuning;
}

}  // namespace upright::tanks

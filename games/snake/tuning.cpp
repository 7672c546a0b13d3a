#include "tuning.hpp"

#include "level.hpp"

namespace upright::snake {
namespace {

constexpr int longest_wait = 3600;
constexpr int most_points = 10'000;

int wait(const Json& json) { return json.integer(1, longest_wait); }
int points(const Json& json) { return json.integer(0, most_points); }
int count(const Json& json) { return json.integer(1, max_cells); }
float speed(const Json& json) { return json.number(least_speed, most_speed); }
float factor(const Json& json) { return json.number(0.5f, 4); }

Size board_size(const Json& json) {
    constexpr Size least{10, 8};
    const std::vector<Json> sides = json.items(2, 2);
    return {sides[0].integer(least.w, max_board.w), sides[1].integer(least.h, max_board.h)};
}

Skill skill(const Json& json) {
    constexpr int furthest = 8;
    return {json["foresight"].integer(1, furthest), json["daydreams"].number(0, 1), json["wary"].flag(),
            json["hunts"].flag()};
}

template <std::size_t Count, class T>
std::array<T, Count> list(const Json& json, T (*read)(const Json&)) {
    std::array<T, Count> values{};
    std::ranges::transform(json.items(Count, Count), values.begin(), read);
    return values;
}

Tuning::World world(const Json& json) {
    return {.gold_every = count(json["gold_every"]),
            .gold_beats = wait(json["gold_beats"]),
            .rock_every = count(json["rock_every"]),
            .clearance = count(json["clearance"]),
            .most_toadstools = count(json["most_toadstools"]),
            .poison_shrinks = count(json["poison_shrinks"]),
            .dizzy_beats = wait(json["dizzy_beats"]),
            .runner_beats = wait(json["runner_beats"]),
            .hedgehog_beats = wait(json["hedgehog_beats"]),
            .cells_per_hedgehog = count(json["cells_per_hedgehog"]),
            .cells_per_portal_pair = count(json["cells_per_portal_pair"]),
            .spike_beats = wait(json["spike_beats"]),
            .spikes_up_beats = wait(json["spikes_up_beats"]),
            .rush = json["rush"].number(0, 1),
            .shortest = json["shortest"].integer(2, max_cells),
            .longest_rival = count(json["longest_rival"]),
            .cells_per_dropped_egg = count(json["cells_per_dropped_egg"])};
}

}  // namespace

Tuning read_tuning(const Json& json) {
    constexpr int most_daily_modifiers = 7;
    const Json feel = json["feel"];
    const Json pauses = json["pauses"];
    const Json score = json["points"];
    const Json free = json["free"];
    const Json campaign = json["campaign"];
    const Json battle = json["battle"];
    const Json daily = json["daily"];
    return {
        .feel = {wait(feel["grace_ticks"]), wait(feel["swap_ticks"]), factor(feel["hurry"]), speed(feel["top_speed"])},
        .pauses = {wait(pauses["deaf_ticks"]), wait(pauses["count_ticks"]), wait(pauses["crash_ticks"]),
                   wait(pauses["result_ticks"]), wait(pauses["burrow_ticks"])},
        .points = {points(score["egg"]), points(score["modifier"]), points(score["gold"]), points(score["rival"]),
                   points(score["round"]), points(score["star"]), points(score["second"]), points(score["life"]),
                   wait(score["chain_beats"]), count(score["longest_chain"])},
        .world = world(json["world"]),
        .free = {list<3>(free["sizes"], board_size), list<4>(free["speeds"], speed),
                 list<4>(free["egg_points"], points)},
        .campaign = {count(campaign["lives"]), count(campaign["most_lives"]), count(campaign["life_every"]),
                     list<3>(campaign["paces"], factor), factor(campaign["two_stars"]),
                     campaign["rival"].integer(0, 2)},
        .battle = {wait(battle["flood_after"]), wait(battle["flood_every"]), count(battle["most_rounds"])},
        .rivals = list<3>(json["rivals"], skill),
        .daily = {board_size(daily["size"]), speed(daily["speed"]), count(daily["goal"]), wait(daily["par"]),
                  daily["modifiers"].integer(0, most_daily_modifiers), daily["most_eggs"].integer(1, max_eggs),
                  count(daily["furniture"])},
    };
}

}  // namespace upright::snake

#include "content.hpp"

#include <map>

namespace upright::barrage {
namespace {

constexpr int longest = 36'000;
constexpr int most_points = 1'000'000;
constexpr int most_entries = 2000;

ShipModel read_ship(const Json& json) {
    constexpr std::array<std::string_view, 3> shots{"bolt", "lance", "seeker"};
    ShipModel ship{json["speed"].number(0.5f, 8), json["focus_speed"].number(0.5f, 8),
                   json["focus_spread"].number(0, 4)};
    for (const Json& gun : json["guns"].items(1, 16)) {
        ship.guns.push_back({static_cast<Gun::Shot>(gun["shot"].choice(shots)),
                             gun["level"].integer(1, weapon_levels) - 1, gun.number_or("aside", 0, 0, 50),
                             degrees(gun.number_or("angle", 0, -90, 90)), gun["damage"].integer(1, 1000),
                             gun["period"].integer(2, 120)});
    }
    return ship;
}

Tuning read_tuning(const Json& json) {
    const auto time = [all = json["times"]](std::string_view name) { return all[name].integer(1, longest); };
    const auto points = [all = json["points"]](std::string_view name) { return all[name].integer(0, most_points); };
    return {.hitbox = json["hitbox"].number(0.5f, 10),
            .graze = json["graze"].number(0, 40),
            .collect_line = json["collect_line"].number(0, field.h),
            .power_per_level = json["power_per_level"].integer(1, 1000),
            .power_kept = json["power_kept"].number(0, 1),
            .bomb_damage = json["bomb_damage"].integer(0, 1000),
            .times = {time("last_chance"), time("respawn"), time("protection"), time("bomb"), time("bomb_protection"),
                      time("chain"), time("warning"), time("between_attacks"), time("tally"), time("offer")},
            .points = {points("graze"), points("item"), points("spark"), points("attack"), points("capture"),
                       points("stage"), points("life_left")},
            .kills_per_multiple = json["kills_per_multiple"].integer(1, 1000),
            .top_multiple = json["top_multiple"].integer(1, 20)};
}

class StageReader {
public:
    explicit StageReader(Setup& setup) : setup_(setup), cast_(setup.json("enemies.json")) {}

    Stage read(int index) {
        const Json json = setup_.json(fmt::format("stages/{}.json", index + 1));
        return {text(json["name"]),
                {half(json["first"], json["mid_boss"], 2), half(json["second"], json["boss"], patterns_per_stage - 2)}};
    }

private:
    static std::string text(const Json& json) {
        if (json.text().size() > 60) json.fail("longer than 60 bytes");
        return json.text();
    }

    const Pattern& pattern(const std::string& file) {
        const auto known = patterns_.find(file);
        return known != patterns_.end() ? known->second
                                        : patterns_[file] = setup_.pattern(file).with_looks(Looks::code_of);
    }

    std::shared_ptr<const Path> path(const std::string& name) {
        std::shared_ptr<const Path>& known = paths_[name];
        if (known) return known;
        Path made;
        for (const Json& key : cast_["paths"][name].items(2, 32)) {
            const std::vector<Json> parts = key.items(3, 3);
            const int time =
                made.keys.empty() ? parts[0].integer(0, 0) : parts[0].integer(made.keys.back().time + 1, longest);
            made.keys.push_back({time, {parts[1].number(-500, 500), parts[2].number(-200, 600)}});
        }
        return known = std::make_shared<const Path>(std::move(made));
    }

    void add_formation(const Json& json, std::vector<Entry>& entries) {
        json.allow_only({"at", "enemy", "path", "gun", "count", "gap", "x", "step", "side", "drop"});
        constexpr std::array<std::string_view, 3> sides{"left", "right", "both"};
        const Json kind = cast_["enemies"][json["enemy"].text()];
        Entry entry{.model = {kind["look"].integer(0, 99), kind["radius"].number(2, 60),
                              kind["health"].integer(1, 100'000), kind["points"].integer(0, most_points)},
                    .path = path(json["path"].text())};
        for (const Json& drop : kind["drops"].items(0, 16))
            entry.model.drops.push_back(static_cast<Prize>(drop.choice(prize_names)));
        if (const auto drop = json.find("drop"))
            entry.model.drops.push_back(static_cast<Prize>(drop->choice(prize_names)));
        const std::string gun = json.text_or("gun", kind["gun"].text());
        if (!gun.empty()) entry.gun = pattern("guns/" + gun + ".xml");
        const int side = json.find("side") ? json["side"].choice(sides) : 0;
        for (int index = 0, count = json.integer_or("count", 1, 1, 50); index < count; ++index) {
            entry.time = json["at"].integer(0, longest) + index * json.integer_or("gap", 14, 0, 600);
            entry.shift.x = json.number_or("x", 0, -200, 200) + index * json.number_or("step", 0, -200, 200);
            for (const bool mirrored : {false, true}) {
                entry.mirrored = mirrored;
                if (side == 2 || side == static_cast<int>(mirrored)) entries.push_back(entry);
            }
        }
        if (std::ssize(entries) > most_entries)
            json.fail(fmt::format("half a stage has at most {} enemies", most_entries));
    }

    Half half(const Json& formations, const Json& boss, int attacks) {
        constexpr std::array<std::string_view, 3> motions{"still", "sway", "hop"};
        Half made{.boss = {text(boss["name"])}};
        for (const Json& formation : formations.items(0, 500)) add_formation(formation, made.entries);
        std::ranges::stable_sort(made.entries, {}, &Entry::time);
        for (const Json& attack : boss["attacks"].items(attacks, attacks)) {
            const std::string name = text(attack["name"]);
            made.boss.attacks.push_back({name, pattern("patterns/" + Choice(name.c_str()).id + ".xml"),
                                         static_cast<Attack::Motion>(attack["motion"].choice(motions)),
                                         attack["health"].integer(1, 100'000), attack["seconds"].integer(1, 600) * 60});
        }
        return made;
    }

    Setup& setup_;
    Json cast_;
    std::map<std::string, Pattern> patterns_;
    std::map<std::string, std::shared_ptr<const Path>> paths_;
};

}  // namespace

Vec2 Path::at(int time) const {
    const auto last = static_cast<int>(keys.size()) - 1;
    int index = 0;
    while (index + 1 < last && keys[index + 1].time <= time) ++index;
    // It comes to rest wherever it is to stay for a while.
    const auto velocity = [&](int key) {
        const Key& before = keys[std::max(key - 1, 0)];
        const Key& after = keys[std::min(key + 1, last)];
        const bool rests =
            (key > 0 && before.place == keys[key].place) || (key < last && after.place == keys[key].place);
        return rests ? Vec2() : (after.place - before.place) / static_cast<float>(after.time - before.time);
    };
    const auto span = static_cast<float>(keys[index + 1].time - keys[index].time);
    const float part = std::clamp((time - keys[index].time) / span, 0.f, 1.f);
    const float rest = 1 - part;
    return mix(keys[index].place, keys[index + 1].place, part * part * (3 - 2 * part)) +
           (velocity(index) * rest - velocity(index + 1) * part) * (span * part * rest);
}

Vec2 Entry::at(int age) const {
    const Vec2 place = path->at(age) + shift;
    return {field.center().x + (mirrored ? -place.x : place.x), place.y};
}

Content read_content(Setup& setup) {
    const Json tuning = setup.json("tuning.json");
    Content content{
        .mode = setup.choice<Mode>("mode"), .level = setup.choice("difficulty"), .tuning = read_tuning(tuning)};
    const Json level = tuning["difficulties"].items(4, 4)[content.level];
    content.difficulty = {level["rank"].number(0, 1),        level["bullet_speed"].number(0.25f, 2),
                          level["lives"].integer(1, 9),      level["bombs"].integer(0, 9),
                          level["continues"].integer(0, 99), level.flag_or("auto_bomb", false)};
    for (const Json& ship : tuning["ships"].items(3, 3)) content.ships.push_back(read_ship(ship));

    const int pattern = setup.choice("pattern");
    content.first_stage = content.mode == Mode::pattern ? pattern / patterns_per_stage : setup.choice("stage");
    content.first_pattern = pattern % patterns_per_stage;
    const bool practice = content.mode == Mode::stage || content.mode == Mode::pattern;
    StageReader reader(setup);
    for (int index = content.first_stage; index < (practice ? content.first_stage + 1 : stage_count); ++index)
        content.stages[index] = reader.read(index);
    return content;
}

}  // namespace upright::barrage

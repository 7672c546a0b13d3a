#include "barrage/rules/stage_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "barrage/rules/bullet_look.hpp"

namespace upright::barrage {
namespace {

constexpr int most_spawns = 2000;
/// The ticks between the enemies of a formation that has no "gap".
constexpr int usual_gap = 14;

/// A path is written for the left side. On the right it is mirrored.
enum class Side : std::uint8_t { left, right, both };
constexpr std::array<std::string_view, 3> side_names{"left", "right", "both"};

/// Each key is [time, x, y]. The times start at 0 and rise.
Path read_path(const Json& json) {
    Path path;
    for (const Json& key : json.items(2, 32)) {
        const std::vector<Json> parts = key.items(3, 3);
        const int earliest = path.keys.empty() ? 0 : path.duration() + 1;
        const int latest = path.keys.empty() ? 0 : longest_time;
        path.keys.push_back({.time = parts[0].integer(earliest, latest),
                             .place = {parts[1].number(-500, 500), parts[2].number(-200, 600)}});
    }
    return path;
}

}  // namespace

StageReader::StageReader(Setup& setup) : setup_(setup), enemies_file_(setup.json("enemies.json")) {}

Stage StageReader::read(int index) {
    const Json json = setup_.json(fmt::format("stages/{}.json", index + 1));
    Stage stage;
    stage.name = read_name(json["name"]);
    stage.first.spawns = read_formations(json["first"]);
    stage.first.boss = read_boss(json["mid_boss"], index, /*is_mid_boss=*/true);
    stage.second.spawns = read_formations(json["second"]);
    stage.second.boss = read_boss(json["boss"], index, /*is_mid_boss=*/false);
    return stage;
}

std::vector<Spawn> StageReader::read_formations(const Json& json) {
    std::vector<Spawn> spawns;
    for (const Json& formation : json.items(0, 500)) add_formation(formation, spawns);
    std::ranges::stable_sort(spawns, {}, &Spawn::time);
    return spawns;
}

void StageReader::add_formation(const Json& json, std::vector<Spawn>& spawns) {
    json.allow_only({"at", "enemy", "path", "gun", "count", "gap", "x", "step", "side", "drop"});
    const Json enemy = enemies_file_["enemies"][json["enemy"].text()];
    Spawn spawn{.type = tuned::table<EnemyType>(enemy), .path = path(json["path"].text())};
    if (const auto drop = json.find("drop")) spawn.type.drops.push_back(tuned::OneOf<ItemKind>{drop_names}(*drop));
    const std::string gun = json.text_or("gun", enemy["gun"].text());
    if (!gun.empty()) spawn.gun = pattern("guns/" + gun + ".xml");

    const Side side = json.find("side") ? tuned::OneOf<Side>{side_names}(json["side"]) : Side::left;
    const int count = json.integer_or("count", 1, 1, 50);
    const int first_time = json["at"].integer(0, longest_time);
    const int gap = json.integer_or("gap", usual_gap, 0, 600);
    const float first_x = json.number_or("x", 0, -200, 200);
    const float step = json.number_or("step", 0, -200, 200);
    for (int index = 0; index < count; ++index) {
        spawn.time = first_time + index * gap;
        spawn.shift.x = first_x + index * step;
        for (const Side each : {Side::left, Side::right}) {
            spawn.mirrored = each == Side::right;
            if (side == each || side == Side::both) spawns.push_back(spawn);
        }
    }
    if (std::ssize(spawns) > most_spawns) json.fail(fmt::format("half a stage has at most {} enemies", most_spawns));
}

BossType StageReader::read_boss(const Json& json, int stage_index, bool is_mid_boss) {
    const int count = is_mid_boss ? mid_boss_attacks : boss_attacks;
    const int first_number = stage_index * patterns_per_stage + (is_mid_boss ? 0 : mid_boss_attacks);
    BossType boss{.name = read_name(json["name"]), .is_mid_boss = is_mid_boss};
    for (const Json& item : json["attacks"].items(count, count)) {
        Attack attack = tuned::table<Attack>(item);
        // A pattern's file has the name of its choice in pattern practice: "Gull Strike" is in gull-strike.xml.
        attack.pattern = pattern("patterns/" + Choice(attack.name.c_str()).id + ".xml");
        attack.number = first_number + static_cast<int>(boss.attacks.size());
        boss.attacks.push_back(std::move(attack));
    }
    return boss;
}

const Pattern& StageReader::pattern(const std::string& file) {
    if (!patterns_.contains(file)) patterns_[file] = setup_.pattern(file).with_looks(BulletLook::code_of);
    return patterns_[file];
}

std::shared_ptr<const Path> StageReader::path(const std::string& name) {
    std::shared_ptr<const Path>& known = paths_[name];
    if (!known) known = std::make_shared<const Path>(read_path(enemies_file_["paths"][name]));
    return known;
}

}  // namespace upright::barrage

#include "content.hpp"

#include <algorithm>
#include <upright/data/text.hpp>

namespace invaders {
namespace {

constexpr std::array<std::string_view, 4> motion_names{"march", "sway", "ring", "eight"};
constexpr std::array<std::string_view, 5> move_names{"fan", "rain", "summon", "beam", "ram"};
/// In the order of Kind. Mites only hatch.
constexpr std::string_view kind_letters = "gmjdwstph";

constexpr int longest = 36'000;
constexpr int most_points = 100'000;
constexpr std::size_t longest_row = 32;
constexpr std::size_t longest_text = 100;

template <class Enum, class Names>
Enum pick(const Json& json, const Names& names) {
    return static_cast<Enum>(json.choice(names));
}

std::vector<Json> list_or_none(const Json& json, std::string_view key, int most) {
    const std::optional<Json> list = json.find(key);
    return list ? list->items(0, most) : std::vector<Json>{};
}

std::vector<int> read_integers(const Json& list, int fewest, int most_value) {
    std::vector<int> values;
    for (const Json& item : list.items(fewest, 64)) values.push_back(item.integer(1, most_value));
    return values;
}

std::string read_text(const Json& json, std::string_view key) {
    std::string text = json.text_or(key, "");
    if (text.size() > longest_text) json[key].fail("longer than 100 bytes");
    return text;
}

void read_places(const Json& json, SquadPlan& squad) {
    const bool is_loop = squad.motion == Motion::ring || squad.motion == Motion::eight;
    const std::vector<Json> rows = json.items(1, is_loop ? 1 : 8);
    for (int y = static_cast<int>(rows.size()) - 1; y >= 0; --y) {
        const std::string row = lowercase(rows[y].text());
        if (row.size() > longest_row) rows[y].fail("longer than 32 places");
        const int width = static_cast<int>(row.size());
        for (int x = 0; x < width; ++x) {
            if (row[x] == '.') continue;
            const std::size_t kind = kind_letters.find(row[x]);
            if (kind == std::string_view::npos) rows[y].fail("a row is made of the letters gmjdwstph, and . for a gap");
            const Vec2 offset = is_loop ? Vec2{} : Vec2{(x - (width - 1) / 2.f) * spacing.x, y * spacing.y};
            squad.places.push_back({static_cast<Kind>(kind), offset, 360.f * x / width});
        }
    }
    if (squad.places.empty()) json.fail("it holds no aliens");
}

/// `room` is how far from its origin the squad may stray.
SquadPlan read_squad(const Json& json, float room) {
    json.allow_only({"motion", "rows", "at", "heading", "lane", "radius", "swing", "turn", "sink"});
    SquadPlan squad;
    if (const auto motion = json.find("motion")) squad.motion = pick<Motion>(*motion, motion_names);
    read_places(json["rows"], squad);
    squad.at = json["at"].point(-alien_range, bunker_y);
    float reach = 0;
    if (squad.motion == Motion::march) {
        squad.heading = json.integer_or("heading", 1, -1, 1) < 0 ? -1 : 1;
        if (const auto lane = json.find("lane")) {
            const Vec2 ends = lane->point(-alien_range, alien_range);
            squad.lane_left = ends.x;
            squad.lane_right = ends.y;
        }
    } else {
        squad.radius = json["radius"].point(0, alien_range);
        squad.swing = json.number_or("swing", 0, -alien_range, alien_range);
        squad.turn = json["turn"].number(-5, 5);
        squad.sink = json.number_or("sink", 0, 0, 1);
        reach = squad.radius.x + std::abs(squad.swing);
    }
    for (const Place& place : squad.places) {
        const float x = squad.at.x + place.offset.x;
        if (x - reach < std::max(squad.lane_left, -room) || x + reach > std::min(squad.lane_right, room)) {
            json.fail("this squad is too wide for the field, or for its lane");
        }
    }
    return squad;
}

Attack read_attack(const Json& json) {
    json.allow_only(
        {"move", "times", "gap", "rest", "guns", "bomb", "kind", "count", "speed", "spread", "sweep", "aimed"});
    Attack attack{.move = pick<Move>(json["move"], move_names),
                  .times = json.integer_or("times", 1, 1, 100),
                  .gap = json.integer_or("gap", 20, 2, longest),
                  .rest = json.integer_or("rest", 60, 2, longest),
                  .bomb = BombKind::orb,
                  .kind = Kind::mite,
                  .count = json.integer_or("count", 1, 1, 24),
                  .speed = json.number_or("speed", 1, 0.25f, 2),
                  .spread = json.number_or("spread", 0, 0, 170),
                  .sweep = json.number_or("sweep", 0, -90, 90),
                  .aimed = json.flag_or("aimed", false)};
    for (const Json& gun : list_or_none(json, "guns", 4)) attack.guns.push_back(gun.number(-100, 100));
    if (attack.guns.empty()) attack.guns = {0};
    if (const auto bomb = json.find("bomb")) attack.bomb = pick<BombKind>(*bomb, bomb_names);
    if (const auto kind = json.find("kind")) {
        attack.kind = pick<Kind>(*kind, kind_names);
        if (attack.kind != Kind::mite && attack.kind != Kind::diver) kind->fail("a boss summons a mite or a diver");
    }
    return attack;
}

Phase read_phase(const Json& json, Vec2 boss_size) {
    json.allow_only({"health", "altitude", "swing", "turn", "attacks", "escort", "gift"});
    Phase phase{.health = json["health"].integer(1, 10'000),
                .altitude = json["altitude"].number(40, 180),
                .swing = json["swing"].point(0, (field.w - boss_size.x) / 2),
                .turn = json["turn"].number(0, 5)};
    for (const Json& attack : json["attacks"].items(1, 16)) phase.attacks.push_back(read_attack(attack));
    for (const Json& squad : list_or_none(json, "escort", 3)) {
        phase.escort.push_back(read_squad(squad, alien_range - phase.swing.x));
        if (phase.escort.back().motion == Motion::march) squad.fail("an escort cannot march");
    }
    if (const auto gift = json.find("gift")) phase.gift = pick<Gift>(*gift, gift_names);
    return phase;
}

BossPlan read_boss(const Json& json) {
    json.allow_only({"look", "size", "points", "phases"});
    BossPlan boss{json["look"].choice(boss_names), json["size"].point(20, 160), json["points"].integer(0, most_points)};
    for (const Json& phase : json["phases"].items(1, 6)) boss.phases.push_back(read_phase(phase, boss.size));
    return boss;
}

/// Changes what the file gives, and leaves the rest as in `wave`.
Wave read_wave(const Json& json, Wave wave) {
    json.allow_only({"name", "hint", "scene", "squads", "lower", "boss", "gifts", "bunkers", "step", "drop",
                     "shortest_pass", "bomb_period", "most_bombs", "bomb_speed", "dive_period", "volley_period"});
    wave.name = read_text(json, "name");
    wave.hint = read_text(json, "hint");
    if (const auto scene = json.find("scene")) wave.scene = scene->choice(scene_names);
    if (const auto squads = json.find("squads")) {
        wave.squads.clear();
        for (const Json& squad : squads->items(1, 6)) wave.squads.push_back(read_squad(squad, alien_range));
    }
    for (SquadPlan& squad : wave.squads) squad.at.y += json.number_or("lower", 0, 0, bunker_y);
    if (const auto boss = json.find("boss")) wave.boss = read_boss(*boss);
    for (const Json& gift : list_or_none(json, "gifts", 8)) wave.gifts.push_back(pick<Gift>(gift, gift_names));
    wave.bunkers = json.integer_or("bunkers", wave.bunkers, 0, 6);
    wave.step = json.number_or("step", wave.step, 1, 12);
    wave.drop = json.number_or("drop", wave.drop, 1, 40);
    wave.shortest_pass = json.integer_or("shortest_pass", wave.shortest_pass, 1, 60);
    wave.bomb_period = json.integer_or("bomb_period", wave.bomb_period, 4, longest);
    wave.most_bombs = json.integer_or("most_bombs", wave.most_bombs, 0, 30);
    wave.bomb_speed = json.number_or("bomb_speed", wave.bomb_speed, 0.5f, 2);
    wave.dive_period = json.integer_or("dive_period", wave.dive_period, 10, longest);
    wave.volley_period = json.integer_or("volley_period", wave.volley_period, 10, longest);
    return wave;
}

void read_mode(const Json& json, Content& content) {
    json.allow_only({"shots", "reload", "extra_lives", "saucer_points", "usual", "waves"});
    content.shots = json["shots"].integer(1, 8);
    content.reload = json["reload"].integer(1, 120);
    content.extra_lives = read_integers(json["extra_lives"], 0, 100'000'000);
    content.saucer_points = read_integers(json["saucer_points"], 1, most_points);
    const Wave usual = read_wave(json["usual"], {.step = 1, .drop = 1});
    for (const Json& item : json["waves"].items(1, 200)) {
        const Wave& wave = content.waves.emplace_back(read_wave(item, usual));
        if (wave.squads.empty() == !wave.boss) item.fail("a wave needs either squads or a boss");
    }
}

void read_cannon_and_aliens(const Json& json, Tuning& tuning) {
    const Json cannon = json["cannon"];
    tuning.cannon = {.speed = cannon["speed"].number(0.5f, 10),
                     .shot_speed = cannon["shot_speed"].number(2, 12),
                     .crater = cannon["crater"].number(2, 20),
                     .lives = cannon["lives"].integer(1, 9),
                     .most_lives = cannon["most_lives"].integer(1, 9),
                     .respawn = cannon["respawn"].integer(1, longest),
                     .grace = cannon["grace"].integer(0, longest)};
    const Json aliens = json["aliens"];
    tuning.aliens = {.haste = aliens["haste"].number(0, 4),
                     .dive_speed = aliens["dive_speed"].number(1, 6),
                     .dive_steering = aliens["dive_steering"].number(0.01f, 1),
                     .dive_commit = aliens["dive_commit"].number(0, field.h),
                     .crash_crater = aliens["crash_crater"].number(2, 20),
                     .pod_reach = aliens["pod_reach"].number(0, 200),
                     .volley_spread = aliens["volley_spread"].number(0, 170),
                     .mite_speed = aliens["mite_speed"].point(0.2f, 5),
                     .windup = aliens["windup"].integer(1, longest),
                     .shield_regrowth = aliens["shield_regrowth"].integer(1, longest),
                     .phantom_solid = aliens["phantom_solid"].integer(1, longest),
                     .phantom_faded = aliens["phantom_faded"].integer(0, longest),
                     .fastest_beat = aliens["fastest_beat"].integer(1, longest)};
    for (std::size_t i = 0; i < kind_names.size(); ++i) {
        tuning.points[i] = aliens["points"][kind_names[i]].integer(0, most_points);
    }
    const Json bombs = json["bombs"];
    tuning.bombs = {.dart_slant = bombs["dart_slant"].number(0, 60),
                    .coil_width = bombs["coil_width"].number(0, 30),
                    .coil_period = bombs["coil_period"].integer(4, longest)};
    for (std::size_t i = 0; i < bomb_names.size(); ++i) {
        const Json bomb = bombs[bomb_names[i]];
        tuning.bomb_kinds[i] = {bomb["speed"].number(0.5f, 4), bomb["size"].point(1, 20), bomb["crater"].number(2, 20)};
    }
}

Tuning read_tuning(const Json& json) {
    Tuning tuning;
    read_cannon_and_aliens(json, tuning);
    const Json saucer = json["saucer"];
    tuning.saucer = {.speed = saucer["speed"].number(0.5f, 10),
                     .period = saucer["period"].integer(1, longest),
                     .fewest_aliens = saucer["fewest_aliens"].integer(0, 1'000)};
    const Json gifts = json["gifts"];
    tuning.gifts = {.speed = gifts["speed"].number(0.5f, 10),
                    .nova_reach = gifts["nova_reach"].number(0, 200),
                    .points = gifts["points"].integer(0, most_points),
                    .weapon_time = gifts["weapon_time"].integer(1, longest),
                    .freeze_time = gifts["freeze_time"].integer(1, longest),
                    .rapid_shots = gifts["rapid_shots"].integer(1, 20),
                    .rapid_reload = gifts["rapid_reload"].integer(1, 120),
                    .heavy_damage = gifts["heavy_damage"].integer(1, 100)};
    const Json chain = json["chain"];
    tuning.chain = {.hits_per_level = chain["hits_per_level"].integer(1, 10),
                    .top_level = chain["top_level"].integer(1, 9),
                    .pulse_charge = chain["pulse_charge"].integer(1, 10'000),
                    .bomb_points = chain["bomb_points"].integer(0, most_points),
                    .accuracy_bonus = chain["accuracy_bonus"].integer(0, most_points),
                    .flawless_bonus = chain["flawless_bonus"].integer(0, most_points),
                    .pulse_speed = chain["pulse_speed"].number(1, 50)};
    const Json boss = json["boss"];
    tuning.boss = {.speed = boss["speed"].number(1, 20),
                   .core_width = boss["core_width"].number(0, 160),
                   .beam_width = boss["beam_width"].number(1, 100),
                   .ram_speed = boss["ram_speed"].number(1, 20),
                   .core_damage = boss["core_damage"].integer(1, 100),
                   .hit_points = boss["hit_points"].integer(0, most_points),
                   .warning = boss["warning"].integer(1, longest),
                   .strike = boss["strike"].integer(1, longest),
                   .stagger = boss["stagger"].integer(1, longest)};
    const auto pause = [pauses = json["pauses"]](std::string_view name) { return pauses[name].integer(1, longest); };
    tuning.pauses = {pause("intro"), pause("boss_intro"), pause("tally"),
                     pause("wreck"), pause("victory"),    pause("defeat")};
    return tuning;
}

void apply(const Json& json, Difficulty& difficulty) {
    json.allow_only({"attack_rate", "attack_speed", "descent", "boss_health"});
    difficulty.attack_rate *= json.number_or("attack_rate", 1, 0.25f, 2);
    difficulty.attack_speed *= json.number_or("attack_speed", 1, 0.5f, 1.5f);
    difficulty.descent *= json.number_or("descent", 1, 0.25f, 2);
    difficulty.boss_health *= json.number_or("boss_health", 1, 0.25f, 4);
}

}  // namespace

Content read_content(Setup& setup) {
    const Json tuning = setup.json("tuning.json");
    Content content{
        .mode = setup.choice<Mode>("mode"), .level = setup.choice("difficulty"), .tuning = read_tuning(tuning)};
    apply(tuning["difficulties"][difficulty_names[content.level]], content.difficulty);
    if (setup.players() > 1) apply(tuning["together"], content.difficulty);
    read_mode(setup.json(content.mode == Mode::arcade ? "arcade.json" : "campaign.json"), content);
    return content;
}

}  // namespace invaders

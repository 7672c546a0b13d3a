#include "invaders/rules/content.hpp"

namespace upright::invaders {
namespace {

constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};
constexpr std::size_t longest_caption = 100;
constexpr int most_waves = 200;

void lower_squads(Wave& wave) {
    for (SquadSpec& squad : wave.squads) squad.at.y += wave.lower;
}

std::vector<Wave> read_waves(const Json& list, const Json& usual_json) {
    auto usual = tuned::strict_table<Wave>(usual_json);
    lower_squads(usual);
    std::vector<Wave> waves;
    for (const Json& json : list.items(1, most_waves)) {
        auto wave = tuned::child_table<Wave>(json, usual_json);
        if (wave.squads.empty()) wave.squads = usual.squads;
        lower_squads(wave);
        wave.pickups.insert(wave.pickups.begin(), usual.pickups.begin(), usual.pickups.end());
        if (wave.squads.empty() == !wave.boss) json.fail("a wave needs either squads or a boss");
        waves.push_back(std::move(wave));
    }
    return waves;
}

Difficulty read_difficulty(const Json& tuning, int level, int players) {
    auto difficulty = tuned::strict_table<Difficulty>(tuning["difficulties"][difficulty_names[level]]);
    if (players > 1) {
        const auto together = tuned::strict_table<Difficulty>(tuning["together"]);
        difficulty.attack_rate *= together.attack_rate;
        difficulty.attack_speed *= together.attack_speed;
        difficulty.descent *= together.descent;
        difficulty.boss_health *= together.boss_health;
    }
    return difficulty;
}

}  // namespace

std::string read_caption(const Json& json) {
    if (json.text().size() > longest_caption) json.fail("longer than 100 bytes");
    return json.text();
}

std::vector<SquadSpec> read_squads(const Json& json) {
    const auto read = [](const Json& squad) { return read_squad(squad, alien_range); };
    return tuned::List{read, 1, 6}(json);
}

Content read_content(Setup& setup) {
    Content content{.mode = setup.choice<Mode>("mode"), .players = setup.players()};
    const Json tuning = setup.json("tuning.json");
    content.tuning = tuned::table<Tuning>(tuning);
    content.difficulty = read_difficulty(tuning, setup.choice("difficulty"), content.players);

    const Json mode = setup.json(content.campaign() ? "campaign.json" : "arcade.json");
    mode.allow_only({"shots", "reload", "extra_lives", "saucer_points", "usual", "waves"});
    content.mode_tuning = tuned::table<ModeTuning>(mode);
    content.waves = read_waves(mode["waves"], mode["usual"]);
    return content;
}

}  // namespace upright::invaders

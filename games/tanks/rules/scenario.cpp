#include "tanks/rules/scenario.hpp"

#include <upright/play/buttons.hpp>

namespace upright::tanks {
namespace {

constexpr int fewest_survival_enemies = 10;
constexpr int most_survival_enemies = 40;
constexpr int survival_boss_every = 5;

/// Each stage of survival has more enemies than the last, and of more kinds.
Stage survival_stage(int index, const std::vector<EnemyKind>& kinds, Random& random) {
    const char commonest = kinds[0].letter;
    std::string letters;
    for (const EnemyKind& kind : kinds) {
        if (kind.survival_from > 0 && kind.survival_from <= index + 1) letters += kind.letter;
    }
    Stage stage = generate_stage(random, false);
    stage.enemies.resize(std::min(fewest_survival_enemies + 2 * index, most_survival_enemies));
    for (char& letter : stage.enemies)
        letter = random.one_in(3 + index / 3) || letters.empty() ? commonest : random.pick(letters);
    if ((index + 1) % survival_boss_every == 0) stage.boss = index / survival_boss_every % boss_count + 1;
    return stage;
}

Stage read_playable_stage(File file, const Scenario& scenario) {
    Stage stage = read_stage(file);
    std::string letters;
    for (const EnemyKind& kind : scenario.tuning.enemies) letters += kind.letter;
    if (stage.enemies.find_first_not_of(letters) != std::string::npos) {
        throw Error(fmt::format("{}: the property enemies needs from 1 to {} of the letters {}", file.name,
                                Stage::most_enemies, letters));
    }
    const std::string_view fault = stage.fault(scenario.versus());
    if (!fault.empty()) throw Error(fmt::format("{}: {}", file.name, fault));
    return stage;
}

}  // namespace

Stage Scenario::make_stage(int index, Random& random) const {
    if (!stages.empty()) return stages[(index - first_stage) % stages.size()];
    return versus() ? generate_stage(random, true) : survival_stage(index, tuning.enemies, random);
}

Scenario read_scenario(Setup& setup) {
    Scenario scenario{.mode = setup.choice<Mode>("mode"),
                      .tuning = read_tuning(setup.json("tuning.json"), setup.choice("difficulty")),
                      .custom = setup.level().has_value(),
                      .people = setup.players(),
                      .kills_to_win = setup.number("kills")};
    if (scenario.versus())
        scenario.bots = std::clamp(scenario.people + setup.number("bots"), 2, max_players) - scenario.people;
    if (scenario.custom) {
        scenario.stages.push_back(read_playable_stage(*setup.level(), scenario));
    } else if (scenario.mode == Mode::campaign) {
        scenario.first_stage = setup.choice("stage");
        for (int index = scenario.first_stage; index < campaign_stages; ++index) {
            const File file = setup.content(fmt::format("stages/{:02}.tmx", index + 1));
            scenario.stages.push_back(read_playable_stage(file, scenario));
        }
    }
    return scenario;
}

}  // namespace upright::tanks

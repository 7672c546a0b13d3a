#include "tanks/rules/scenario.hpp"

#include <upright/play/buttons.hpp>

#include "tanks/rules/deadlock.hpp"
#include "tanks/rules/stage_notes.hpp"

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

std::string message_of(File file, const StageReading& reading, const Deadlock& deadlock) {
    return fmt::format("{}: {}: {}", file.name, cell_text(deadlock.cell - reading.origin), deadlock.cause);
}

/// Gives the reason why the stage cannot be played, or an empty text.
std::string fault_of(File file, const StageReading& reading, const Scenario& scenario) {
    const Stage& stage = reading.stage;
    std::string letters;
    for (const EnemyKind& kind : scenario.tuning.enemies) letters += kind.letter;
    if (stage.enemies.find_first_not_of(letters) != std::string::npos) {
        return fmt::format("{}: the property enemies needs from 1 to {} of the letters {}", file.name,
                           Stage::most_enemies, letters);
    }
    const std::string_view fault = stage.fault(scenario.versus());
    if (!fault.empty()) return fmt::format("{}: {}", file.name, fault);
    // The first release played stages that never end, and its replays hold them.
    if (file.recorded || scenario.versus()) return {};
    const std::optional<Deadlock> deadlock = find_deadlock(stage);
    return deadlock ? message_of(file, reading, *deadlock) : "";
}

Stage read_playable_stage(File file, const Scenario& scenario, Setup& setup) {
    StageReading reading = read_stage_with_notes(file, !scenario.tuning.skips_hidden);
    if (std::string fault = fault_of(file, reading, scenario); !fault.empty()) {
        // A misspelt class may be why something is missing.
        for (const std::string& note : reading.notes) fault += "\n" + note;
        throw Error(fault);
    }
    for (std::string& note : reading.notes) setup.note(std::move(note));
    if (scenario.versus()) return reading.stage;
    for (const Deadlock& blocked : blocked_arrivals(reading.stage)) setup.note(message_of(file, reading, blocked));
    return reading.stage;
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
        scenario.stages.push_back(read_playable_stage(*setup.level(), scenario, setup));
    } else if (scenario.mode == Mode::campaign) {
        scenario.first_stage = setup.choice("stage");
        for (int index = scenario.first_stage; index < campaign_stages; ++index) {
            const File file = setup.content(fmt::format("stages/{:02}.tmx", index + 1));
            scenario.stages.push_back(read_playable_stage(file, scenario, setup));
        }
    }
    return scenario;
}

}  // namespace upright::tanks

#include "barrage/rules/content.hpp"

#include "barrage/rules/stage_reader.hpp"

namespace upright::barrage {

Content read_content(Setup& setup) {
    Content content;
    content.mode = setup.choice<Mode>("mode");
    content.difficulty_index = setup.choice("difficulty");
    for (int player = 0; player < setup.players(); ++player) {
        content.ship_types.push_back(setup.choice(player == 0 ? "ship" : "second-ship"));
    }

    const Json tuning = setup.json("tuning.json");
    content.tuning = tuned::table<Tuning>(tuning);
    const std::vector<Json> difficulties = tuning["difficulties"].items(difficulty_count, difficulty_count);
    content.difficulty = tuned::table<Difficulty>(difficulties[content.difficulty_index]);

    if (content.mode == Mode::pattern_practice) {
        content.first_stage = setup.choice("pattern") / patterns_per_stage;
        content.practised_pattern = setup.choice("pattern") % patterns_per_stage;
    } else {
        content.first_stage = setup.choice("stage");
    }
    const bool practice = content.mode == Mode::stage_practice || content.mode == Mode::pattern_practice;
    const int last_stage = practice ? content.first_stage : stage_count - 1;
    StageReader reader(setup);
    for (int index = content.first_stage; index <= last_stage; ++index) content.stages[index] = reader.read(index);
    return content;
}

}  // namespace upright::barrage

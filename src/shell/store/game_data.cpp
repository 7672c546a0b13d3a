#include "shell/store/game_data.hpp"

namespace upright::shell {

void GameData::reload() {
    history.reload();
    saves.reload();
    progress.reload();
}

std::vector<Answer> GameData::chosen() const {
    Choices open = progress.choices();
    for (const Answer& answer : answers(cartridge.options, open)) {
        if (!progress.unlocked(*answer.option, answer.index)) open.erase(answer.option->id);
    }
    return answers(cartridge.options, open);
}

Choices GameData::choices() const {
    Choices exact;
    for (const Answer& answer : chosen()) exact[answer.option->id] = answer.choice().id;
    return exact;
}

const Save* GameData::offered_save() const {
    const Save* of_mode = saves.newest({.mode = mode_of(cartridge.options, choices())});
    const Save* save = of_mode != nullptr ? of_mode : saves.newest();
    return save != nullptr && save->on_title ? nullptr : save;
}

SavedValues GameData::current_values() {
    saves.reload();
    std::set<std::string> open_runs;
    for (const Save& save : saves.all()) open_runs.insert(save.record.run);
    values.tidy(open_runs);
    return values.ledger().values();
}

SavedValues GameData::values_untouched_by(const SavedChanges& changes) const {
    SavedValues untouched = values.ledger().values();
    for (const auto& [name, change] : changes.all()) untouched.erase(name);
    return untouched;
}

SavedValues GameData::values_untouched_by(const Save& save) const {
    return values_untouched_by(save.values ? save.values->changes : SavedChanges());
}

}  // namespace upright::shell

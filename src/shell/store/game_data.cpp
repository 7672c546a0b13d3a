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
    return of_mode != nullptr ? of_mode : saves.newest();
}

}  // namespace upright::shell

// Everything that the shell stores about one game.
#pragma once

#include "shell/store/progress.hpp"
#include "shell/store/saves.hpp"

namespace upright::shell {

/// A game with all that is stored about it.
struct GameData {
    GameData(Store& store, const Cartridge& game)
        : cartridge(game),
          packer(store, game.info.id),
          history(store, packer, game.info),
          values(store, game.info.id),
          saves(store, packer, history, values, game),
          progress(store, game.info.id) {}
    GameData(const GameData&) = delete;
    GameData& operator=(const GameData&) = delete;

    /// Takes up what other copies of the program have stored.
    void reload();
    /// The options last chosen, where they are on offer and unlocked.
    [[nodiscard]] std::vector<Answer> chosen() const;
    [[nodiscard]] Choices choices() const;
    /// What Continue resumes: the save of the mode last chosen, or else the newest. Null if there is none.
    [[nodiscard]] const Save* offered_save() const;
    /// The lasting values for a run that begins now.
    [[nodiscard]] SavedValues current_values();
    /// The same, without those that a run has changed. That run's own ticks account for those.
    [[nodiscard]] SavedValues values_untouched_by(const SavedChanges& changes) const;
    [[nodiscard]] SavedValues values_untouched_by(const Save& save) const;

    const Cartridge& cartridge;
    ReplayPacker packer;
    History history;
    LastingValues values;
    Saves saves;
    Progress progress;
};

}  // namespace upright::shell

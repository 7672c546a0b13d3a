// One game's saves. A save's file is never changed: saving again writes a new file, and then removes the one that it
// carries on from. So a failed write or a kill leaves the older one, and two copies of the program that continue one
// save end up with one each.
#pragma once

#include "shell/store/history.hpp"
#include "shell/store/lasting_values.hpp"
#include "shell/store/save.hpp"

namespace upright::shell {

class Saves {
public:
    /// So many replaced runs are kept in each slot, and the longest besides.
    static constexpr int replaced_kept = 3;

    Saves(Store& store, ReplayPacker& packer, History& history, LastingValues& values, const Cartridge& game);

    /// Takes up what other copies of the program have stored.
    void reload();

    /// Newest first.
    [[nodiscard]] const std::vector<Save>& all() const { return saves_; }
    /// The newest that has not been replaced, or null.
    [[nodiscard]] const Save* newest() const;
    [[nodiscard]] const Save* newest(const SaveSlot& slot) const;
    /// That save, or the one that has carried on from it since it was listed. Null if the game is over or deleted.
    [[nodiscard]] const Save* latest_of(const Save& save) const;
    /// Nothing if its file has gone.
    [[nodiscard]] std::optional<Replay> replay(const Save& save);
    /// Whether storage has refused it, so that it lasts only while the program runs.
    [[nodiscard]] bool unstored(const Save& save) const { return store_.queue().refused(file_of(save.record.id)); }
    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] std::string file_of(const std::string& id) const;

    /// Stores a game in place of the saves with those ids. Gives the new id.
    std::string write(Save save, const PackedReplay& replay, const std::vector<std::string>& old_ids);
    /// Makes way for a new game. A real run is ranked as it stands, and kept among the replaced ones.
    void replace(const std::string& id);
    /// Ranks it as it stands, and deletes it.
    void remove(const std::string& id);
    /// Adds another store's saves, but for games that have been played further here. Gives how many were new.
    int merge(Saves& other);

private:
    struct Stored {
        Save save;
        PackedReplay replay;
    };

    [[nodiscard]] std::optional<Stored> read(const std::string& id);
    /// Gives whether every file that was listed was still there.
    bool read_all();
    void drop_superseded();
    /// The ids of the replaced runs in its slot for which there is no place once this one has joined them.
    [[nodiscard]] std::vector<std::string> pushed_out_by(const Save& joining) const;
    void erase(const std::string& id);
    void forget(const std::string& id);
    void store(Save save, const PackedReplay& replay, std::vector<std::string> replaces);
    /// Whether that very game, or more of it, is here as a save or as a finished game.
    [[nodiscard]] bool has_played(const Save& save, const Replay& played);
    /// Turns the first release's suspended games, which were two files each, into saves.
    void migrate();

    Store& store_;
    ReplayPacker& packer_;
    History& history_;
    LastingValues& values_;
    const Cartridge& game_;
    std::string folder_;
    std::vector<Save> saves_;
};

}  // namespace upright::shell

// A game in progress, as it is listed. Its file is one line of JSON with these fields, and then its replay.
#pragma once

#include <upright/replay/continuing.hpp>

#include "shell/store/ledger.hpp"
#include "shell/store/record.hpp"

namespace upright::shell {

/// Games that differ in any of these never take each other's place.
struct SaveSlot {
    Choices mode;
    /// The name of the player's own level.
    std::string level;
    bool taken_over = false;

    friend bool operator==(const SaveSlot&, const SaveSlot&) = default;
};

/// What a save holds of the lasting values, so that one write stores both.
struct RunValues {
    /// What the run had done to them. After an update, playing it again might not tell.
    SavedChanges changes;
    /// What its last stretch of play has entered in the ledger.
    Ledger part;

    [[nodiscard]] std::string encode() const;
    [[nodiscard]] static RunValues decode(File file);
};

struct Save {
    /// Its id changes each time the game is saved.
    Record record;
    /// As in StageLabel.
    std::string stage_word;
    int stage = 0;
    std::string level;
    /// It began as somebody's replay.
    bool taken_over = false;
    /// A new game has taken its place. It can still be resumed.
    bool replaced = false;
    /// The id of the save from which its branch began.
    std::string parent;
    /// The game was on its own title, with no run under way.
    bool on_title = false;
    /// They are there if the game has a checkpoint, and was paused.
    std::optional<EndPictures> pictures;
    /// Null if the run has not touched any.
    std::shared_ptr<const RunValues> values;

    [[nodiscard]] SaveSlot slot() const { return {record.board.mode, level, taken_over}; }
    /// Whether it is a later state of the other's game, which is then of no further use.
    [[nodiscard]] bool supersedes(const Save& other) const;

    /// What the game itself can tell.
    [[nodiscard]] static Save of(const Timeline& timeline);
    /// Reads a file's first line. Throws Error or NewerVersion.
    [[nodiscard]] static Save decode(File file, std::string id);
    [[nodiscard]] std::string encode(std::string_view replay) const;
    /// The rest of the file.
    [[nodiscard]] static File replay_in(File file);
};

/// Whether a player would mind losing it: it is past any title, and has a score or has lasted more than a moment.
[[nodiscard]] bool is_real_run(const Save& save, const GameInfo& game);

}  // namespace upright::shell

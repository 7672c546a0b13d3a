// Takes up a suspended run that has a checkpoint, in under a second, however long the run and whatever has changed.
#pragma once

#include <upright/replay/timeline.hpp>

namespace upright {

struct ContinuedRun {
    enum class Place : std::uint8_t {
        /// Exactly where the run was left.
        exact,
        /// At its last checkpoint, because playing on from there takes too long or gives another game.
        checkpoint,
        /// At its last checkpoint, because the game has changed since it was recorded.
        checkpoint_after_update,
    };

    /// At its last tick. Unless the whole recording could be played, it begins at the checkpoint.
    Timeline timeline;
    Place place = Place::exact;
};

struct ContinueOptions {
    /// Reads a clock, in seconds.
    std::function<double()> clock;
    /// The `picture_hash` of the last tick. Checksums may cover little of a game, so the ticks after the checkpoint
    /// count as the same only if they lead to this picture too.
    std::optional<std::uint64_t> picture;
    /// Lasting values for a changed game, which may read some that the recording lacks.
    SavedValues more_saved;
};

/// The last checkpoint of a recording, which may be the one that it begins at. It is null if there is none.
[[nodiscard]] std::shared_ptr<const SavedCheckpoint> last_checkpoint_of(const Replay& replay);

/// Tries the whole recording, then the ticks after the last checkpoint, and then settles for that checkpoint. It gives
/// nothing if there is no checkpoint that the game can begin at, and throws NewerVersion for a later version's game.
[[nodiscard]] std::optional<ContinuedRun> continue_run(const Cartridge& cartridge, const Replay& replay,
                                                       const ContinueOptions& options);

}  // namespace upright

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

/// The `picture_hash` of a recording's first and last ticks. Checksums may cover little of a game, and these show
/// whether playing it again has led to the same place.
struct EndPictures {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

struct ContinueOptions {
    /// Reads a clock, in seconds.
    std::function<double()> clock;
    /// Without them, the ticks after the checkpoint are not tried on their own.
    std::optional<EndPictures> pictures;
    /// Lasting values for a changed game, which may read some that the recording lacks.
    SavedValues more_saved;
};

/// The last checkpoint of a recording, which may be the one that it begins at. It is null if there is none.
[[nodiscard]] std::shared_ptr<const SavedCheckpoint> last_checkpoint_of(const Replay& replay);

/// Draws a match, and the tick at which it began. It gives nothing if the game fails to draw.
[[nodiscard]] std::optional<EndPictures> end_pictures_of(const Match& match);

/// Tries the whole recording, then the ticks after the last checkpoint, and then settles for that checkpoint. It gives
/// nothing if there is no checkpoint that the game can begin at, and throws NewerVersion for a later version's game.
[[nodiscard]] std::optional<ContinuedRun> continue_run(const Cartridge& cartridge, const Replay& replay,
                                                       const ContinueOptions& options);

}  // namespace upright

// The two halves of writing a replay file. The config never changes and is slow to pack, so a recording packs it once.
#pragma once

#include <upright/replay/replay.hpp>

namespace upright {

[[nodiscard]] std::string pack_config(const MatchConfig& config);

/// The first `ticks` of the replay, ending with that checksum and that checkpoint, which may be null.
[[nodiscard]] std::string write_replay(std::string_view packed_config, const Replay& replay, int ticks,
                                       std::uint32_t last_checksum, const SavedCheckpoint* last_checkpoint);

}  // namespace upright

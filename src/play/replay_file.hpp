// The two halves of writing a replay file. The recipe never changes and is slow to pack, so a recording packs it once.
#pragma once

#include <upright/play/replay.hpp>

namespace upright {

[[nodiscard]] std::string pack_recipe(const Recipe& recipe);

/// The first `ticks` of the replay, ending with that checksum.
[[nodiscard]] std::string write_replay(std::string_view packed_recipe, const Replay& replay, int ticks,
                                       std::uint32_t last_checksum);

}  // namespace upright

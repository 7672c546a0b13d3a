// A recorded game: its config, every tick's input, and checksums to prove that it plays out the same again.
// It needs nothing but the game's code. docs/stored-data.md gives the file format.
#pragma once

#include <upright/play/input_log.hpp>
#include <upright/play/setup.hpp>

namespace upright {

struct Replay {
    static constexpr int format_version = 2;
    static constexpr int checksum_period = 60;
    static constexpr std::size_t max_file_bytes = std::size_t{96} << 20;

    MatchConfig config;
    /// The trace fields that the checksums cover.
    std::vector<std::string> checked_fields;
    InputLog inputs;
    /// There is one for every `checksum_period` ticks, and one for the last tick.
    std::vector<std::uint32_t> checksums;
    std::optional<std::uint32_t> last_checksum;
    /// Whether the game was rewound, slowed or taken over.
    bool assisted = false;
    /// The ids of the game's own actions, in the order that `inputs` has them.
    std::vector<std::string> actions;
    /// The last checkpoint that the game marked in these ticks, if it has not ended. `continue_run` can begin there.
    std::shared_ptr<const SavedCheckpoint> last_checkpoint;
};

/// Whether it starts as a replay does.
[[nodiscard]] bool is_replay(std::string_view bytes);
/// Reads a replay file. Throws Error for a file that is cut, altered or past the limits, and NewerVersion for a later
/// format.
[[nodiscard]] Replay decode_replay(File file);
[[nodiscard]] std::string encode_replay(const Replay& replay);

}  // namespace upright

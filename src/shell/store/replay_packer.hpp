// The form in which one game's replays are stored. Most of a short replay is its content, which is the same from game
// to game. Where room is short, as in a browser, that is stored once, and each replay without it.
#pragma once

#include "shell/store/record.hpp"
#include "shell/store/store.hpp"

namespace upright::shell {

struct PackedReplay {
    std::string bytes;
    /// The hash of the content that was taken out, or nothing.
    std::string content;
};

class ReplayPacker {
public:
    /// With more room than this, replays are stored whole, and are files that any copy of the program opens.
    static constexpr std::size_t most_room_for_sharing = std::size_t{16} << 20;

    ReplayPacker(Store& store, std::string_view game);

    /// These store the content, if it is shared and not there yet.
    [[nodiscard]] PackedReplay pack(Timeline& timeline);
    [[nodiscard]] PackedReplay pack(Replay replay);
    /// Reads the replay that `part` finds in a stored file, and puts its content back. Nothing if that fails.
    [[nodiscard]] std::optional<Replay> load(const std::string& name, const std::string& content,
                                             File (*part)(File) = nullptr);

    /// The file that must be stored before a replay that lacks this content. Empty for none.
    [[nodiscard]] std::string file_of(const std::string& content) const;
    [[nodiscard]] std::vector<std::string> stored_contents();

private:
    [[nodiscard]] bool shares() const { return store_.room() <= most_room_for_sharing; }

    Store& store_;
    std::string folder_;
};

inline constexpr std::string_view replay_ending = ".replay";

}  // namespace upright::shell

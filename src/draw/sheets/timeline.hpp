// Finds where each frame of an export lay in Aseprite. Tags and slices count the frames of the timeline, but an export
// may leave frames out, repeat them for each tag or split them by layer, and only their names tell.
#pragma once

#include "draw/sheets/frame_labels.hpp"
#include "draw/sheets/tags.hpp"

namespace upright::sheets {

/// Where one exported frame lay.
struct Origin {
    static constexpr int no_tag = -1;

    int layer = 0;
    /// The tag that it was exported for.
    int tag = no_tag;
    int position = 0;

    friend bool operator==(const Origin&, const Origin&) = default;
};

struct Timeline {
    std::vector<Origin> origins;
    /// In the order in which the export first has them.
    std::vector<std::string> layers{""};
    /// Whether the names would allow another reading.
    bool is_a_guess = false;

    /// Whether only the frames of some or all tags were exported.
    [[nodiscard]] bool is_by_tag() const;
};

/// Takes the frames to be the whole timeline. Gives nothing if the tags reach beyond them.
[[nodiscard]] std::optional<Timeline> timeline_in_order(int frames, const std::vector<Tag>& tags);

/// `layers` are those that the export lists, without groups. Gives nothing if the names do not tell.
[[nodiscard]] std::optional<Timeline> timeline_from_names(Names frames, const std::vector<Tag>& tags, Names layers);

}  // namespace upright::sheets

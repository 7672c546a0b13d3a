// Aseprite's tags and slices, which its own files and its exports have alike.
#pragma once

#include "draw/sheets/plan.hpp"

namespace upright::sheets {

inline constexpr int max_tags = 1024;
inline constexpr int max_layers = 1024;

struct Tag {
    enum class Direction : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

    std::string name;
    /// Its first and last positions on the timeline.
    int from = 0;
    int to = 0;
    Direction direction = Direction::forward;
    /// 0 is for ever. Going there and back is two passes, which share the frame at the turn.
    int passes = 0;

    [[nodiscard]] int length() const { return to - from + 1; }
    /// How many frames it shows before it ends or starts again.
    [[nodiscard]] std::int64_t steps() const;
    /// Its sheet, given the frame at each position.
    [[nodiscard]] Part part(std::string suffix, const std::function<Step(int position)>& step_at) const;
};

/// Gives "/NAME" for each tag, and tells twins apart. Throws Error if the tags show too many frames, where each is
/// made `copies` times.
[[nodiscard]] std::vector<std::string> tag_suffixes(const std::vector<Tag>& tags, int copies, std::string_view file,
                                                    Notes& notes);

/// `center` and `pivot` are measured from the slice's corner, as Aseprite stores them.
[[nodiscard]] Slice aseprite_slice(Rect bounds, std::optional<Rect> center, std::optional<Vec2> pivot);
/// Sorts their keys, and tells twins apart.
void tidy_tracks(std::vector<SliceTrack>& tracks, std::string_view file, Notes& notes);

/// Sorts cels as Aseprite stacks them, from the bottom up. Each has the index of its `layer`, and a `z_index`.
template <class Cel>
void sort_cels(std::vector<Cel>& cels) {
    std::ranges::sort(cels, {}, [](const Cel& cel) { return std::pair{cel.layer + cel.z_index, cel.z_index}; });
}

}  // namespace upright::sheets

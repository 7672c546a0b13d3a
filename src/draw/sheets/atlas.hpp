// An atlas is a picture with named frames, whichever file lists them.
#pragma once

#include "draw/sheets/plan.hpp"

namespace upright::sheets {

struct AtlasFrame {
    std::string name;
    /// With what was trimmed put back.
    Size size;
    Piece piece;
    /// In pixels from the corner of the untrimmed frame.
    std::optional<Vec2> pivot;
    std::optional<Rect> center;
    int duration = default_duration;
};

struct Atlas {
    std::vector<Source> sources;
    std::vector<AtlasFrame> frames;
    /// The frames after so many are those of related files. They can be had by name, but are not in the whole sheet.
    std::size_t own_frames = 0;
    /// The name of each, and those of its frames.
    std::vector<std::pair<std::string, std::vector<std::string>>> animations;
};

/// Gives a sheet for each frame, each animation, and each series of numbered frames.
[[nodiscard]] Plan plan_atlas(const Atlas& atlas, std::string_view file, Notes& notes);

/// The paths that a picture may have. `given` is often one on the artist's own computer, or has the wrong ending.
[[nodiscard]] std::vector<std::string> png_paths(std::string given);

/// Without an ending such as ".png".
[[nodiscard]] std::string_view without_picture_ending(std::string_view name);

/// Groups the corners of a polygon by `indexes`, in threes. Gives nothing if one is out of range.
[[nodiscard]] std::optional<std::vector<Triangle>> triangles_of(const std::vector<Cell>& corners,
                                                                const std::vector<int>& indexes);

}  // namespace upright::sheets

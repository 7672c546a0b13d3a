// The reader of .art files.
#pragma once

#include <upright/data/text.hpp>
#include <upright/draw/image.hpp>

#include "draw/font/grid_font.hpp"
#include "draw/frame_names.hpp"

namespace upright {

struct TypedSheet {
    SourceText name;
    std::vector<Image> frames;
    /// Each frame's time in milliseconds. It is empty unless the file gives one.
    std::vector<int> durations;
};

struct ArtFile {
    std::vector<TypedSheet> sheets;
    std::vector<FrameNames> frame_names;
    std::vector<GridFont> fonts;
};

enum class Heading : std::uint8_t { required, optional };

/// With an optional heading, rows before any `sheet` line make a sheet without a name.
[[nodiscard]] ArtFile read_art(File file, Heading heading = Heading::required);

}  // namespace upright

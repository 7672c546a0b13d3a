// The reader of .art files.
#pragma once

#include <upright/data/text.hpp>
#include <upright/draw/image.hpp>

namespace upright {

struct TypedSheet {
    SourceText name;
    std::vector<Image> frames;
};

enum class Heading : std::uint8_t { required, optional };

/// With an optional heading, rows before any `sheet` line make a sheet without a name.
[[nodiscard]] std::vector<TypedSheet> read_art(File file, Heading heading = Heading::required);

}  // namespace upright

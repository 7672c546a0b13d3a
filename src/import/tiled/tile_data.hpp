// The encodings and compressions of a layer's tiles.
#pragma once

#include "import/tiled/document.hpp"

namespace upright::tiled {

/// The base64 text of an element as bytes.
[[nodiscard]] std::string decode_base64(Element holder);

/// The tile numbers in `holder`, which is `data` itself or one of its chunks.
[[nodiscard]] Grid<std::uint32_t> read_gids(Element data, Element holder, Size size);

}  // namespace upright::tiled

// The reader of TrueType and OpenType fonts.
#pragma once

#include <memory>

#include "draw/font/glyph_source.hpp"

namespace upright {

/// Keeps a copy of the file. Throws Error for a faulty one, though a damaged glyph is found only when it is asked for.
[[nodiscard]] std::unique_ptr<GlyphSource> read_truetype(File file);

}  // namespace upright

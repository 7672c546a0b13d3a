// The reader of AngelCode's BMFont files, in their text, XML and binary forms.
#pragma once

#include <memory>

#include "draw/font/glyph_source.hpp"

namespace upright {

/// The pages are found among `files`. Throws Error for a faulty font or page.
[[nodiscard]] std::unique_ptr<GlyphSource> read_bmfont(File file, Files files);

}  // namespace upright

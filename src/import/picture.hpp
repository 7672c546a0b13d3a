// Pictures in the formats that a tileset may have.
#pragma once

#include <upright/draw/image.hpp>

namespace upright {

/// "PNG", "JPEG", "GIF" or "BMP", by the first bytes. It is empty for anything else.
[[nodiscard]] std::string_view picture_format(std::string_view bytes);

/// Reads any of those, and the first frame of a GIF. Throws Error for another format, or a damaged or oversized file.
[[nodiscard]] Image decode_picture(File file);

}  // namespace upright

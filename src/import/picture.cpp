#include "import/picture.hpp"

#include <fmt/core.h>

#include <upright/error.hpp>

#include "draw/stb_picture.hpp"
#include "import/sheets/sheets.hpp"

namespace upright {

std::string_view picture_format(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return "PNG";
    if (bytes.starts_with("\xff\xd8\xff")) return "JPEG";
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return "GIF";
    // Two letters could start any text, but the small size of its header follows them.
    constexpr std::size_t header_size_at = 14;
    const bool is_bmp = bytes.starts_with("BM") && bytes.size() > header_size_at &&
                        bytes.substr(header_size_at + 1).starts_with("\0\0\0"sv);
    return is_bmp ? "BMP" : "";
}

Image decode_picture(File file) {
    const std::string_view format = picture_format(file.bytes);
    if (format == "PNG") return decode_png(file);
    if (is_aseprite(file)) return aseprite_picture(file);
    if (format.empty())
        throw Error(fmt::format("{}: not a PNG, JPEG, GIF, BMP or Aseprite file: export it as PNG", file.name));
    try {
        return stb_pixels(file, format, stb_size(file, format));
    } catch (const Error& fault) {
        // stb lacks a few variants, such as a compressed BMP.
        throw Error(fmt::format("{}. If other programs open it, export it as PNG", fault.what()));
    }
}

}  // namespace upright

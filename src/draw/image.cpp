#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <climits>
#include <cstring>
#include <memory>
#include <upright/draw/image.hpp>
#include <upright/error.hpp>

#include "data/compression.hpp"
#include "draw/stb_picture.hpp"

namespace upright {
namespace {

constexpr int channels = 4;
constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

/// stb would unpack any amount of data, however small the picture. So a large file is first unpacked with a bound.
bool unpacks_to_its_size(std::string_view png, Size size) {
    constexpr std::size_t harmless_bytes = 64 << 10;
    constexpr std::size_t chunk_frame = 12;
    if (png.size() < harmless_bytes) return true;
    std::string packed;
    for (std::string_view rest = png.substr(png_signature.size()); rest.size() >= chunk_frame;) {
        std::size_t length = 0;
        for (const char byte : rest.substr(0, 4)) length = length << 8 | static_cast<std::uint8_t>(byte);
        length = std::min(length, rest.size() - chunk_frame);
        if (rest.substr(4, 4) == "IDAT") packed += rest.substr(8, length);
        rest.remove_prefix(length + chunk_frame);
    }
    constexpr std::size_t bit_depth_at = 24;
    // Each row has a byte for its filter, and interlacing adds rows.
    constexpr std::size_t margin = 8;
    const std::size_t most = (size.w + margin) * (size.h + margin) * channels * (png[bit_depth_at] == 16 ? 2 : 1);
    return unpacks_within(packed, most);
}

const stbi_uc* bytes_of(File file) { return reinterpret_cast<const stbi_uc*>(file.bytes.data()); }

Error damaged(File file, std::string_view format) {
    return Error(fmt::format("{}: the {} file is damaged or cut short", file.name, format));
}

}  // namespace

Size stb_size(File file, std::string_view format) {
    const auto fail = [&](std::string_view cause) { return Error(fmt::format("{}: {}", file.name, cause)); };
    if (file.bytes.size() > INT_MAX) throw fail("the file is too large");
    Size size;
    const int found =
        stbi_info_from_memory(bytes_of(file), static_cast<int>(file.bytes.size()), &size.w, &size.h, nullptr);
    // A BMP that is stored from the top down states a negative height.
    if (size.h < 0 && size.h > INT_MIN) size.h = -size.h;
    if (found == 0 || std::min(size.w, size.h) < 1) throw fail(fmt::format("damaged {} header", format));
    if (std::max(size.w, size.h) > max_image_side) {
        throw fail(fmt::format("{} x {} is too large: the limit is {} a side", size.w, size.h, max_image_side));
    }
    return size;
}

Image stb_pixels(File file, std::string_view format, Size size) {
    Size found;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes_of(file), static_cast<int>(file.bytes.size()), &found.w, &found.h, nullptr,
                              channels),
        stbi_image_free);
    if (!pixels || found != size) throw damaged(file, format);
    Image image(size);
    std::memcpy(static_cast<void*>(image.data()), pixels.get(), size.area() * sizeof(Color));
    return image;
}

Image decode_png(File file) {
    // stb would also try its other formats.
    if (!file.bytes.starts_with(png_signature)) throw Error(fmt::format("{}: not a PNG file", file.name));
    const Size size = stb_size(file, "PNG");
    if (!unpacks_to_its_size(file.bytes, size)) throw damaged(file, "PNG");
    return stb_pixels(file, "PNG", size);
}

std::string encode_png(const Image& image) {
    const Size size = image.size();
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    if (size.area() == 0 || stbi_write_png_to_func(append, &png, size.w, size.h, channels, image.data(), 0) == 0) {
        throw Error(fmt::format("cannot make a PNG file of {} x {}", size.w, size.h));
    }
    return png;
}

Image cropped(const Image& image, Cell corner, Size size) {
    Image part(size);
    for (const Cell cell : Cells(size)) part[cell] = image.at(corner + cell, colors::clear);
    return part;
}

}  // namespace upright

// Pixels that can be edited, and PNG files.
#pragma once

#include <string>
#include <upright/data/file.hpp>
#include <upright/draw/color.hpp>
#include <upright/math/grid.hpp>

namespace upright {

/// `Image(size, colors::clear)` is empty; without a colour it is solid black.
using Image = Grid<Color>;

/// The longest side of a PNG file, a sprite or a canvas.
inline constexpr int max_image_side = 8192;

/// Reads a PNG file. Throws Error for a damaged or oversized file.
[[nodiscard]] Image decode_png(File file);
/// Gives the bytes of a PNG file.
[[nodiscard]] std::string encode_png(const Image& image);

/// Copies a part of an image. What lies outside the image is clear.
[[nodiscard]] Image cropped(const Image& image, Cell corner, Size size);

}  // namespace upright

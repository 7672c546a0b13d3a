// How Tiled stores a layer's tiles: the bits of a tile's number, the encodings and the compressions.
#pragma once

#include <upright/data/file_loader.hpp>
#include <upright/math/grid.hpp>

#include "data/tiled/element.hpp"

namespace upright::tiled {

/// A "global id": a tile's number among all tilesets of its map, with bits that flip it. The number 0 is no tile.
using Gid = std::uint32_t;

inline constexpr Gid flip_x = 0x8000'0000;
inline constexpr Gid flip_y = 0x4000'0000;
inline constexpr Gid flip_diagonal = 0x2000'0000;
/// Turns a hexagon by 120 degrees, as `flip_diagonal` turns one by 60. It means nothing in other maps.
inline constexpr Gid turn_hexagon = 0x1000'0000;
inline constexpr int number_bits = 0x0fff'ffff;

/// Its attribute `gid`, or 0.
[[nodiscard]] Gid gid_of(Element element);

/// It is empty where the platform has no Zstandard.
using ZstdUnpacker = decltype(FileLoader::unpack_zstd);

enum class Encoding : std::uint8_t { csv, base64, elements };

/// The place in a file that holds a rectangle of tiles.
struct TileData {
    /// A layer's `data`, which names the encoding and the compression.
    Element format;
    /// That same element, or one of its chunks.
    Element holder;

    [[nodiscard]] Encoding encoding() const;
    [[nodiscard]] Grid<Gid> read(Size size, const ZstdUnpacker& unpack_zstd) const;
    /// Those tiles with the same compression, for the base64 encoding.
    [[nodiscard]] std::string as_base64(const Grid<Gid>& gids) const;
};

/// Takes the next value from comma-separated text, and gives it without its blanks. Gives nothing at the end.
[[nodiscard]] std::optional<std::string_view> take_csv_value(std::string_view& rest);

/// The bytes of an element whose content is base64.
[[nodiscard]] std::string base64_content(Element holder);

}  // namespace upright::tiled

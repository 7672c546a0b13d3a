// The encodings and compressions of a Tiled layer's tiles, read from and written into its text.
#pragma once

#include <upright/data/file_loader.hpp>
#include <upright/data/markup.hpp>
#include <upright/math/grid.hpp>

namespace upright {

struct TileData {
    const Markup& markup;
    /// It has the `encoding` and the `compression`.
    const Markup::Node& format;
    /// It holds the tiles.
    const Markup::Node& data;

    [[nodiscard]] Grid<std::uint32_t> read(Size size, const FileLoader& loader) const;
    /// What `data.inner` must be to hold these tiles. They must be as many as it holds now.
    [[nodiscard]] std::string source_with(const Grid<std::uint32_t>& gids) const;
};

/// A tile's global id, with its flip bits. An empty text is 0.
[[nodiscard]] std::uint32_t parse_gid(const Markup& markup, std::string_view text);

}  // namespace upright

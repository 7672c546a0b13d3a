// The images of a map's tilesets. An image is read only if the map uses a tile of it.
#pragma once

#include <filesystem>

#include "data/tiled/tilesets.hpp"
#include "import/tiled/budget.hpp"

namespace upright::tiled {

/// Tiled writes an image without a source for a layer or tile that has no picture.
[[nodiscard]] bool has_picture(Element image);

class Pictures {
public:
    explicit Pictures(Budget& budget) : budget_(budget) {}

    const Image& load(Element image);
    /// A tile's picture, if it has one.
    std::optional<Image> cut(const Tileset& tileset, int id);

    /// The images that it has read, and those of the library's tiles that the map does not use.
    [[nodiscard]] std::vector<std::filesystem::path> paths(const Library& library) const;

private:
    Budget& budget_;
    std::map<Element, Image> images_;
};

}  // namespace upright::tiled

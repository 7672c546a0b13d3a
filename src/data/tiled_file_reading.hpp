// What a TiledFile keeps of its text between changes: tiled_file.cpp fills it, and tiled_file_edits.cpp uses it.
#pragma once

#include <upright/data/tiled_file.hpp>

#include "data/tiled/map.hpp"
#include "data/tiled/text_document.hpp"

namespace upright {

struct TiledFile::Reading {
    explicit Reading(File file) : document(file, "map") {}

    tiled::TextDocument document;
    /// One for each of `layers()`.
    std::vector<tiled::Layer> layers;
    /// Where the map's corner is among the file's positions.
    Vec2 corner;
};

}  // namespace upright

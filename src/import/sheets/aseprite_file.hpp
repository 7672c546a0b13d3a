// An .aseprite file as it is stored: layers, and on each frame a cel for some of them. Aseprite's own description of
// the format is "ase-file-specs" in its repository.
#pragma once

#include "draw/sheets/tags.hpp"

namespace upright::aseprite {

enum class ColorMode : std::uint8_t { indexed = 1, grayscale = 2, rgba = 4 };

using Palette = std::array<Color, 256>;

struct Layer {
    static constexpr int no_group = -1;

    std::string name;
    bool is_group = false;
    bool is_background = false;
    /// It is false for a hidden layer, a reference layer, and all that lies in a hidden group.
    bool is_shown = true;
    int group = no_group;
    sheets::LayerBlend blend = sheets::LayerBlend::normal;
    int opacity = 255;
    std::optional<std::uint32_t> tileset;
};

/// Pixels or tiles, which are unpacked only if they are shown.
struct Packed {
    std::string_view bytes;
    bool is_compressed = true;
};

/// Which bits of a tile say what.
struct TileFormat {
    int bytes = 4;
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t flip_diagonal = 0;
};

struct Cel {
    int layer = 0;
    int z_index = 0;
    Cell corner;
    int opacity = 255;
    /// In pixels, or in tiles.
    Size size;
    /// Linked cels have the same bytes.
    Packed data;
    std::optional<TileFormat> tiles;
};

struct Tileset {
    int count = 0;
    Size tile;
    /// It is absent if the tiles are in another file.
    std::optional<Packed> pixels;
    bool first_is_empty = true;
};

struct Frame {
    int duration = default_duration;
    /// An index into the document's palettes.
    int palette = 0;
    /// By their layers.
    std::map<int, Cel> cels;
};

/// It points into the file's bytes.
struct Document {
    Size size;
    ColorMode mode = ColorMode::rgba;
    int clear_index = 0;
    /// Whether a group is drawn by itself first, and then blended as one layer.
    bool composes_groups = false;
    std::vector<Palette> palettes;
    /// From the bottom up, and each group before what it holds.
    std::vector<Layer> layers;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Frame> frames;
    std::vector<sheets::Tag> tags;
    std::vector<SliceTrack> tracks;
};

[[nodiscard]] Document read_document(File file, sheets::Notes& notes);

}  // namespace upright::aseprite

// Tells what a file is. `view`, the build and reloading all ask here. docs/assets.md lists the kinds.
#pragma once

#include <cstdint>
#include <string>
#include <upright/data/file.hpp>

namespace upright {

enum class AssetKind : std::uint8_t {
    map,
    /// A tileset, template, project or file of object types, which is read with the maps that use it.
    part_of_map,
    pattern,
    aseprite,
    xml_atlas,
    /// An export of Aseprite's, or an atlas in JSON.
    json_sheet,
    recording,
    /// A .song or .sounds file.
    notation,
    /// A .po or .pot file.
    catalogue,
    png,
    /// A JPEG, GIF or BMP file.
    other_picture,
    /// Another tool's file, which the engine does not read.
    foreign,
    /// Typed art, fonts, and the game's own data.
    other,
};

struct Recognised {
    AssetKind kind = AssetKind::other;
    /// For a file that the engine does not use as it is, a message that says what to export.
    std::string advice;
};

/// It goes by the contents, and by the name's ending only where those say nothing, so that a damaged file is still
/// reported as what it was meant to be. It never throws for a faulty file.
[[nodiscard]] Recognised recognise(File file);

}  // namespace upright

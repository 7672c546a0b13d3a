// Aseprite's "Export Sprite Sheet": a PNG, and JSON that says where its frames are.
#pragma once

#include <upright/data/json.hpp>
#include <upright/draw/sprite.hpp>

namespace upright::aseprite {

/// Of all frames together, untrimmed.
inline constexpr int max_pixels = 1 << 23;

/// Without parsing, so that a damaged export is still reported as one.
[[nodiscard]] bool is_export(File file);

/// The names that its PNG may have, best first, as paths like the export's own.
[[nodiscard]] std::vector<std::string> image_names(std::string_view export_name, const Json& json);

struct Tag {
    /// Empty for the first, which holds every frame.
    std::string name;
    Sheet sheet;
};

[[nodiscard]] std::vector<Tag> read(const Json& json, const Image& image);

}  // namespace upright::aseprite

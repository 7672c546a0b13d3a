// The JSON that Aseprite, TexturePacker and their kin write beside a PNG.
#pragma once

#include <upright/data/json.hpp>

#include "draw/sheets/atlas.hpp"

namespace upright::sheets {

/// Whether it has a word that only such files have. It does not parse, so a damaged file is still reported as one.
[[nodiscard]] bool is_surely_json_sheet(File file);
/// This also finds the atlases that list nothing but each frame's rectangle.
[[nodiscard]] bool is_json_sheet(File file);

/// `find` is asked for the other files of a multipack.
[[nodiscard]] Plan plan_json_sheet(File file, const FindFile& find, Notes& notes);

/// Tags and slices, for the frames that an export of Aseprite's lists.
[[nodiscard]] Plan plan_export(const Json& meta, const Atlas& exported, std::string_view file, Notes& notes);

/// From `{"x": 0, "y": 0, "w": 8, "h": 8}`.
[[nodiscard]] Rect rect_of(const Json& json);
[[nodiscard]] Vec2 point_of(const Json& json);

}  // namespace upright::sheets

// Sprite sheets from other tools: Aseprite's own files, and atlases in XML or JSON.
#pragma once

#include <string>
#include <upright/data/file.hpp>
#include <upright/draw/image.hpp>
#include <vector>

#include "draw/sheets/plan.hpp"
#include "import/asset_kind.hpp"
#include "import/sheets/beside.hpp"

namespace upright {

[[nodiscard]] bool is_aseprite(File file);
/// The plan holds the finished frames, so the game needs nothing else.
[[nodiscard]] sheets::Plan plan_aseprite(File file, sheets::Notes& notes);
/// Its first frame, which is what Tiled shows of it.
[[nodiscard]] Image aseprite_picture(File file);

/// Kenney's, Starling's or Sparrow's XML, or TexturePacker's generic XML.
[[nodiscard]] sheets::Plan plan_xml_atlas(File file, sheets::Notes& notes);

/// For a file on the disk, of one of the three kinds of sheet. Throws Error if it is faulty.
[[nodiscard]] sheets::Plan plan_sheet(File file, AssetKind kind, FilesBeside& beside, sheets::Notes& notes);

/// For a game's assets. A faulty file gives a note, and data that makes an Art report that one sheet as faulty. The
/// engine reads JSON itself, so that is only checked.
[[nodiscard]] std::string import_sheet_asset(File file, AssetKind kind, sheets::Notes& notes);

}  // namespace upright

// Sprite sheets from other tools: Aseprite's own files, and atlases in XML or JSON.
#pragma once

#include <filesystem>
#include <string>
#include <upright/data/file.hpp>
#include <vector>

namespace upright {

[[nodiscard]] bool is_aseprite(File file);
/// The engine data holds the finished frames, so the game needs nothing else.
[[nodiscard]] std::string import_aseprite(File file, std::vector<std::string>& notes);

/// Kenney's, Starling's or Sparrow's XML, or TexturePacker's generic XML.
[[nodiscard]] bool is_xml_atlas(File file);
/// The engine data names its PNG, which must be among the game's assets too.
[[nodiscard]] std::string import_xml_atlas(File file, std::vector<std::string>& notes);

/// An export of Aseprite's, or an atlas in JSON.
[[nodiscard]] bool is_json_sheet(File file);
/// The engine reads these itself, so this only checks the file, and gives it back as it is.
[[nodiscard]] std::string import_json_sheet(File file, std::vector<std::string>& notes);

/// Engine data to embed in place of a sheet that could not be imported. The game's other art works, and asking for
/// this sheet throws the message.
[[nodiscard]] std::string faulty_sheet(std::string_view message);

/// For an .aseprite file on the disk, notes an export or PNG beside it that takes its sheet's name in a game.
void note_export_beside(const std::filesystem::path& path, std::vector<std::string>& notes);

}  // namespace upright

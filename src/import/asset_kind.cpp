#include "import/asset_kind.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <pugixml.hpp>
#include <upright/data/file_name.hpp>
#include <upright/data/json.hpp>
#include <upright/data/markup.hpp>
#include <upright/data/text.hpp>

#include "data/raw_data.hpp"
#include "draw/sheets/json_sheet.hpp"
#include "import/foreign_files.hpp"
#include "import/picture.hpp"
#include "import/sheets/sheets.hpp"
#include "import/sound/recording.hpp"

namespace upright {
namespace {

bool has_ending(File file, std::initializer_list<std::string_view> endings) {
    return find_name(file_ending(file.name), endings) >= 0;
}

bool mentions(File file, std::string_view word) { return file.bytes.find(word) != std::string_view::npos; }

struct XmlRoot {
    std::string name;
    bool has_tiles = false;
};

/// It has no name if the file does not start as XML does.
XmlRoot xml_root(File file) {
    using namespace std::string_view_literals;
    // Blanks, byte order marks, and the empty half of a character in UTF-16.
    const std::size_t start = file.bytes.find_first_not_of(" \t\r\n\xef\xbb\xbf\xff\xfe\0"sv);
    if (start == std::string_view::npos || file.bytes[start] != '<') return {};
    // pugixml keeps what it has read when the text breaks off.
    const std::string_view head = file.bytes.substr(0, 64 << 10);
    pugi::xml_document document;
    document.load_buffer(head.data(), head.size());
    const pugi::xml_node root = document.document_element();
    const std::string_view name = root.name();
    return {lowercase(name.substr(name.find(':') + 1)), !root.attribute("tilewidth").empty()};
}

std::optional<AssetKind> kind_of_xml(const XmlRoot& root) {
    if (root.name == "bulletml") return AssetKind::pattern;
    if (root.name == "textureatlas") return AssetKind::xml_atlas;
    if (root.name == "map" && root.has_tiles) return AssetKind::map;
    if ((root.name == "tileset" && root.has_tiles) || root.name == "objecttypes") return AssetKind::part_of_map;
    return std::nullopt;
}

std::optional<AssetKind> kind_of_json(File file) {
    if (first_character(file.bytes) != '{' || !mentions(file, "\"tilewidth\"")) return std::nullopt;
    try {
        const Json json = Json::parse(file);
        if (!json.find("tilewidth")) return std::nullopt;
        if (json.find("layers") && (json.find("tilesets") || json.find("orientation"))) return AssetKind::map;
        return json.find("tilecount") ? std::optional(AssetKind::part_of_map) : std::nullopt;
    } catch (const Error&) {
        return mentions(file, "\"layers\"") ? std::optional(AssetKind::map) : std::nullopt;
    }
}

Recognised recognise_picture(File file, std::string_view format) {
    if (format == "PNG" && has_ending(file, {".png"})) return {AssetKind::png};
    if (has_ending(file, {".png"})) return {AssetKind::other_picture};
    if (format == "PNG") {
        return {AssetKind::png, fmt::format("{}: to draw this picture by itself, give it the ending .png", file.name)};
    }
    return {
        AssetKind::other_picture,
        fmt::format("{}: a {} picture is read only as a part of a Tiled map. To draw it by itself, export it as PNG",
                    file.name, format)};
}

std::optional<AssetKind> kind_of_ending(File file) {
    if (has_ending(file, {".tmx", ".tmj"})) return AssetKind::map;
    if (has_ending(file, {".tsx", ".tsj", ".tx", ".tj", ".tiled-project"})) return AssetKind::part_of_map;
    if (has_ending(file, {".aseprite", ".ase"})) return AssetKind::aseprite;
    if (has_ending(file, {".song", ".sounds"})) return AssetKind::notation;
    if (has_ending(file, {".po", ".pot"})) return AssetKind::catalogue;
    return std::nullopt;
}

std::string advice_on_other_xml(File file, std::string_view root) {
    if (root.empty()) return fmt::format("{}: this is not XML, and is kept as it is", file.name);
    if (root == "font") return fmt::format("{}: to use this as a bitmap font, give it the ending .fnt", file.name);
    return fmt::format("{}: XML that starts with {} is no map, atlas or BulletML pattern, and is kept as it is",
                       file.name, in_quotes(root));
}

}  // namespace

Recognised recognise(File file) {
    if (is_raw_data(file.name)) return {};
    if (const std::string_view format = picture_format(file.bytes); !format.empty())
        return recognise_picture(file, format);
    if (is_aseprite(file)) return {AssetKind::aseprite};
    if (is_recording(file)) return {AssetKind::recording};

    const XmlRoot root = xml_root(file);
    if (const std::optional<AssetKind> kind = root.name.empty() ? kind_of_json(file) : kind_of_xml(root))
        return {*kind};
    if (sheets::is_json_sheet(file)) return {AssetKind::json_sheet};
    if (std::string advice = foreign_advice(file, root.name); !advice.empty())
        return {AssetKind::foreign, std::move(advice)};
    if (std::string advice = unread_sound_advice(file); !advice.empty()) return {AssetKind::foreign, std::move(advice)};

    if (const std::optional<AssetKind> kind = kind_of_ending(file)) return {*kind};
    if (has_ending(file, {".xml"})) return {AssetKind::foreign, advice_on_other_xml(file, root.name)};
    return {};
}

}  // namespace upright

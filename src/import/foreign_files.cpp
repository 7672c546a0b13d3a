#include "import/foreign_files.hpp"

#include <fmt/core.h>

#include <array>
#include <upright/data/file_name.hpp>
#include <upright/data/markup.hpp>
#include <upright/data/text.hpp>

namespace upright {
namespace {

using namespace std::string_view_literals;

/// Any one of the marks that are given is enough to know it by.
struct Foreign {
    std::string_view what;
    std::string_view remedy;
    /// Between spaces.
    std::string_view endings;
    std::string_view signature;
    std::size_t signature_at = 0;
    std::string_view xml_root;
    /// A key near the start of a JSON file, with its quotes.
    std::string_view json_key;
};

constexpr std::string_view as_png = "Export it as PNG";
constexpr std::string_view as_sheet = "Export its frames as one PNG, named like hero.16x16.png";
constexpr std::string_view as_atlas = "Export the atlas as JSON (Hash), or as Sparrow XML";
constexpr std::string_view as_map = "Export it as a Tiled map";

constexpr auto kinds = std::to_array<Foreign>({
    {.what = "a Photoshop file", .remedy = as_png, .endings = " .psd .psb ", .signature = "8BPS\0"sv},
    {.what = "a GIMP file", .remedy = as_png, .endings = " .xcf ", .signature = "gimp xcf "},
    {.what = "a paint program's own file",
     .remedy = as_png,
     .endings = " .kra .ora .pdn .clip .afphoto .afdesign .ai "},
    {.what = "a WebP picture", .remedy = as_png, .endings = " .webp ", .signature = "WEBPVP8", .signature_at = 8},
    {.what = "an AVIF or HEIF picture",
     .remedy = as_png,
     .endings = " .avif .heic ",
     .signature = "ftypavif",
     .signature_at = 4},
    {.what = "a TIFF picture", .remedy = as_png, .endings = " .tif .tiff ", .signature = "II*\0"sv},
    {.what = "an SVG drawing", .remedy = as_png, .endings = " .svg .svgz ", .xml_root = "svg"},
    {.what = "this kind of picture", .remedy = as_png, .endings = " .tga .qoi .dds .ktx .ktx2 .pcx .ico .jxl .exr "},
    {.what = "an Adobe palette", .remedy = as_png, .endings = " .aco ", .signature = "ASEF"},
    {.what = "a sprite editor's own file", .remedy = as_sheet, .endings = " .piskel .pyxel .pxo .pyxres .gal "},
    {.what = "a Spine or Spriter animation",
     .remedy = as_sheet,
     .endings = " .spine .skel .scml .scon ",
     .json_key = "\"spine\""},
    {.what = "a video", .remedy = as_sheet, .endings = " .mp4 .webm .ogv .mov .avi "},
    {.what = "a libGDX or Cocos atlas", .remedy = as_atlas, .endings = " .atlas .plist "},
    {.what = "a texture packer's project", .remedy = as_atlas, .endings = " .tps .ftpp .tpsheet "},
    {.what = "an LDtk project",
     .remedy = "Turn on its export of Tiled maps",
     .endings = " .ldtk .ldtkl ",
     .json_key = "\"LDtk Project JSON\""},
    {.what = "an Ogmo level",
     .remedy = "Redraw it in Tiled, or read it with setup.json",
     .endings = " .ogmo .oel .oep ",
     .json_key = "\"ogmoVersion\""},
    {.what = "another engine's scene", .remedy = as_map, .endings = " .tscn .tres .unity .prefab "},
    {.what = "a Tiled world",
     .remedy = "Read its maps with setup.map, and their places with setup.json",
     .endings = " .world "},
    {.what = "a compiled catalogue",
     .remedy = "Add the .po file that it was made from; gettext's msgunfmt makes one",
     .endings = " .mo .gmo ",
     .signature = "\xde\x12\x04\x95"},
    {.what = "an archive", .remedy = "Unpack it", .endings = " .zip .7z .rar "},
});

}  // namespace

std::string foreign_advice(File file, std::string_view xml_root) {
    const std::string ending = fmt::format(" {} ", lowercase(file_ending(file.name)));
    const std::string_view json_start = first_character(file.bytes) == '{' ? file.bytes.substr(0, 300) : "";
    const auto holds = [](std::string_view text, std::string_view part) {
        return !part.empty() && text.find(part) != std::string_view::npos;
    };
    for (const Foreign& kind : kinds) {
        const std::string_view start =
            file.bytes.substr(std::min(kind.signature_at, file.bytes.size()), kind.signature.size());
        if (holds(start, kind.signature) || (!xml_root.empty() && xml_root == kind.xml_root) ||
            holds(json_start, kind.json_key) || holds(kind.endings, ending)) {
            return fmt::format("{}: the engine does not read {}. {}", file.name, kind.what, kind.remedy);
        }
    }
    return {};
}

}  // namespace upright

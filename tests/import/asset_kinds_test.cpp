#include "import/sample_pictures.hpp"
#include "import/tiled_folder.hpp"

namespace upright {
namespace {

class Kinds : public Tiled {
protected:
    std::string imported(const std::string& name, std::string_view bytes) {
        write(name, bytes);
        return import_file(folder / name, report);
    }
};

constexpr std::string_view xml_map = R"(<map width="1" height="1" tilewidth="2" tileheight="2"/>)";
constexpr std::string_view json_map =
    R"({"width": 1, "height": 1, "tilewidth": 2, "tileheight": 2, "tilesets": [], "layers": []})";
constexpr std::string_view pattern = R"(<bulletml><action label="top"><wait>1</wait></action></bulletml>)";

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xff\xfe";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
}

TEST_F(Kinds, AreToldByContents) {
    const std::string preamble = "\xef\xbb\xbf\r\n<?xml version='1.0'?><!-- not a <bulletml> --><!DOCTYPE map>";
    for (const char* name : {"level.xml", "level.JSON", "level.tmx", "level.map", "level"}) {
        for (const std::string& text :
             {std::string(xml_map), preamble + std::string(xml_map), as_utf16(xml_map), std::string(json_map)}) {
            EXPECT_TRUE(TileMap::recognises(imported(name, text))) << name << text;
            EXPECT_EQ(notes(), "");
        }
        EXPECT_NO_THROW(static_cast<void>(Pattern::decode({name, imported(name, pattern)}))) << name;
    }
}

TEST_F(Kinds, AGamesOwnDataAndTheToolsOwnFilesComeBackAsTheyAre) {
    for (const auto& [name, text] : std::initializer_list<std::pair<const char*, std::string_view>>{
             {"tuning.json", R"({"speed": 2})"},
             {"rooms.json", R"({"layers": [], "tilesets": [], "orientation": "up", "rooms": [{"tilewidth": 2}]})"},
             {"objecttypes.xml", "<objecttypes/>"},
             {"tiles.xml", R"(<tileset tilewidth="2"/>)"},
             {"game.tiled-project", "{}"},
             {"README.md", "Use <map tilewidth='2'>."},
             {"empty", ""},
             {"level.txt", xml_map},
             {"level.tmx.bak", "<map tilewidth='2'"}}) {
        EXPECT_EQ(imported(name, text), text) << name;
        EXPECT_EQ(notes(), "") << name;
    }
    EXPECT_MENTIONS(error_of([&] { (void)read_file(folder); }), "is a folder");
}

TEST_F(Kinds, ThoseThatAreNotReadSayWhatToExport) {
    using namespace std::string_literals;
    for (const auto& [name, text, advice] : std::initializer_list<std::array<std::string, 3>>{
             {"hero.PSD", "", "Photoshop file. Export it as PNG"},
             {"hero.png", "RIFF\0\0\0\0WEBPVP8L"s, "WebP picture. Export it as PNG"},
             {"hero.xml", "<svg/>", "SVG drawing. Export it as PNG"},
             {"sky.jpg", testing::sample_pictures().back(), "export it as PNG"},
             {"world.json", R"({"__header__": {"fileType": "LDtk Project JSON"}, "tilesets": [], "layers": []})",
              "export of Tiled maps"},
             {"de.mo", "\xde\x12\x04\x95", "Add the .po file"},
             {"theme.mid", "MThd\0\0\0\6"s, "export it from a sequencer"},
             {"swatches.ase", "ASEF", "Adobe palette"},
             {"title.xml", "<font/>", "give it the ending .fnt"},
             {"messages.po", "msgid \"a\"\nmsgstr \"b\"", "Give it a name such as de.po"},
             {"spiral.xml", "<bulletm1/>", R"(XML that starts with "bulletm1" is no map)"}}) {
        EXPECT_EQ(imported(name, text), text) << name;
        EXPECT_MENTIONS(notes(), name + ": ");
        EXPECT_MENTIONS(notes(), advice);
    }
}

TEST_F(Kinds, ADamagedFileIsReportedAsWhatItWas) {
    EXPECT_MENTIONS(error_of([&] { return imported("level.json", json_map.substr(0, json_map.size() - 2)); }),
                    "level.json: parse error at line 1");
    EXPECT_MENTIONS(error_of([&] { return imported("level.tmx", ""); }), "bad XML");
    EXPECT_MENTIONS(error_of([&] { return imported("spiral.xml", pattern.substr(0, 30)); }), "bad XML");
}

}  // namespace
}  // namespace upright

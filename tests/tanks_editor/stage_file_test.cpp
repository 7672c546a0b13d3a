// The editor's reading and changing of Tiled maps, with the importer as the judge of what a file holds.
#include "tanks_editor/stage_file.hpp"

#include <gtest/gtest.h>

#include <upright/data/base64.hpp>
#include <upright/import.hpp>

#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace upright::tanks {
namespace {

using testing::error_of;

constexpr std::string_view tileset = R"(<?xml version="1.0"?>
<tileset name="mine" tilewidth="12" tileheight="12" tilecount="8" columns="8">
 <image source="tanks-tiles.png" width="96" height="12"/>
 <tile id="0" class="Steel"><properties><property name="hard" value="yes"/></properties></tile>
 <tile id="1" type="brick"/><tile id="2" type="water"/><tile id="3" type="grass"/><tile id="5" type="enemy"/>
</tileset>)";

/// Four by three tiles.
constexpr std::string_view csv = "<data encoding=\"csv\">\n0,0,0,2147483650,\n0,0,0,0,\n0,0,1,0\n</data>";

std::string xml_map(std::string_view data = csv, std::string_view more = "") {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- Do not <touch> this. -->
<map orientation="orthogonal" width="4" height="3" tilewidth="12" tileheight="12" nextobjectid="8" future='1'>
 <tileset firstgid="1" source="sets/mine.tsx"/>
 <layer id="1" name="walls &amp; more" width="4" height="3">{}</layer>
{}</map>
)",
                       data, more);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

class StageFiles : public ::testing::Test {
protected:
    StageFiles() {
        folder.write("sets/mine.tsx", std::string(tileset));
        for (const char* name : {"sets/tanks-tiles.png", "tanks-tiles.png"})
            folder.write(name, read_file(FIXTURES "/tanks-tiles.png"));
    }

    [[nodiscard]] StageFile open(const std::string& text) const {
        return StageFile({"my.tmx", text}, file_loader(folder / "my.tmx"));
    }

    [[nodiscard]] Stage imported(const std::string& text) const {
        folder.write("my.tmx", text);
        return read_stage({"", import_file(folder / "my.tmx")});
    }

    /// The text after these tiles are put in cells of the map.
    [[nodiscard]] std::string painted(const std::string& text, const std::vector<std::pair<Cell, Tile>>& tiles) const {
        const StageFile file = open(text);
        Stage stage = file.stage();
        for (const auto& [cell, tile] : tiles) stage.tiles[file.corner() + cell] = tile;
        return file.with(stage);
    }

    /// Random changes, each read back by the importer.
    void expect_changes_to_hold(std::string text) const {
        Random random(text.size());
        for (int round = 0; round < 12; ++round) {
            const StageFile file = open(text);
            ASSERT_TRUE(file.stage() == imported(text)) << text;
            ASSERT_EQ(file.with(file.stage()), text);
            Stage stage = file.stage();
            for (int count = 0; count < 3; ++count) {
                const Cell cell{random.below(3), random.below(3)};
                stage.tiles[file.corner() + cell] =
                    random.pick(std::array{Tile::ground, Tile::brick, Tile::steel, Tile::water, Tile::enemy});
            }
            stage.name = random.pick(std::array{"", "<\"A\" & 'B'>", "关\\卡\n2"});
            stage.boss = random.below(3);
            text = file.with(stage);
            ASSERT_TRUE(imported(text) == stage) << text;
        }
    }

    testing::Scratch folder;
};

TEST_F(StageFiles, AChangeTouchesOnlyItsOwnBytes) {
    const std::string hidden =
        R"( <layer name="idea" visible="0" width="4" height="3">)" + std::string(csv) + "</layer>\n";
    const std::string text = "\xef\xbb\xbf" + xml_map(csv, hidden);
    EXPECT_EQ(painted(text, {{{1, 1}, Tile::water}, {{2, 2}, Tile::ground}}),
              replaced(text, "0,0,0,0,\n0,0,1,0", "0,3,0,0,\n0,0,0,0"));
}

TEST_F(StageFiles, EveryEncodingIsKept) {
    std::string tiles(48, '\0');
    tiles[12] = 2;
    const auto base64 = [](std::string_view compression, std::string_view data) {
        return fmt::format("<data encoding=\"base64\" compression=\"{}\">\n   {}\n  </data>", compression, data);
    };
    std::string elements = "<data>";
    for (int cell = 0; cell < 12; ++cell) elements += cell == 3 ? "\r\n<tile gid=\"2\"/>" : "\r\n<tile/>";
    for (const std::string& data :
         {std::string(csv), elements + "</data>", base64("", encode_base64(tiles)),
          base64("zlib", encode_base64(deflate(tiles))), base64("gzip", "H4sIAAAAAAACA2NgQAAmBsIAAP4cGAMwAAAA"),
          base64("zstd", "KLUv/SAwZQAAIAAAAgACAMDhDWAB")}) {
        expect_changes_to_hold(xml_map(data));
        EXPECT_NE(painted(xml_map(data), {{{0, 0}, Tile::brick}}).find(data.substr(0, data.find('>'))),
                  std::string::npos);
    }
}

TEST_F(StageFiles, JsonOfOldAndNewReleasesIsKept) {
    const auto json = [](std::string_view properties, std::string_view layers) {
        return fmt::format(R"({{ "width":4, "height":3, "tilewidth":12, "tileheight":12, // a comment, with ] in it
 "orientation":"orthogonal", {} "tilesets":[{{"firstgid":1, "source":"sets\/mine.tsx"}}],
 "layers":[{}]}})",
                           properties, layers);
    };
    const std::string walls = R"({"type":"tilelayer", "width":4, "height":3, "data":[0,0,0,2, 0,0,0,0, 0,0,1,0]})";
    const std::string marks = R"({"type":"objectgroup", "objects":[{"id":1, "type":"enemy", "x":0, "y":0},
        {"id":2, "type":"enemy", "x":12, "y":12}, {"id":3, "gid":6, "x":24, "y":12}]})";
    const std::string group = R"({"type":"group", "layers":[)" + walls + ", " + walls + "]}";
    for (const char* properties : {"", R"("properties":[],)", R"("properties":{"boss":1, "by":"me"},)",
                                   R"("properties":[{"name":"Boss", "type":"int", "value":1}],)"}) {
        for (const std::string& layers :
             {walls, group, fmt::format("{}, {}", walls, marks), fmt::format("{}, {}", marks, walls)})
            expect_changes_to_hold(json(properties, layers));
    }
}

TEST_F(StageFiles, AMarkThatIsAnObjectMovesWithItsProperties) {
    const std::string text = xml_map(csv, R"( <objectgroup offsetx="12">
  <object id="6" name="home" class="base" x="-11.5" y="0"><properties><property name="a" value="b"/></properties></object>
  <object id="7" name="note" x="0" y="0"/>
 </objectgroup>
)");
    EXPECT_EQ(painted(text, {{{0, 0}, Tile::ground}, {{1, 1}, Tile::base}}),
              replaced(text, R"(x="-11.5" y="0")", R"(x="0.5" y="12")"));
    // The tileset has no start, so it becomes an object too.
    const std::string added = painted(text, {{{2, 0}, Tile::start}});
    EXPECT_EQ(added, replaced(replaced(text, "\n </objectgroup>",
                                       "\n  <object id=\"8\" type=\"start\" x=\"12\" y=\"0\" width=\"24\" "
                                       "height=\"24\"/>\n </objectgroup>"),
                              "nextobjectid=\"8\"", "nextobjectid=\"9\""));
    EXPECT_EQ(painted(added, {{{2, 0}, Tile::ground}}), replaced(text, "nextobjectid=\"8\"", "nextobjectid=\"9\""));
}

TEST_F(StageFiles, ATemplateGivesTheClassAndAnchorOfItsTile) {
    folder.write("sets/top.tsx", replaced(std::string(tileset), "name=\"mine\"", "objectalignment=\"topleft\""));
    folder.write("kinds/way.tx",
                 R"(<template><tileset firstgid="11" source="../sets/top.tsx"/><object gid="16"/></template>)");
    const std::string text =
        xml_map(csv, R"(<objectgroup><object template="kinds/way.tx" x="12" y="12"/></objectgroup>)");
    const StageFile file = open(text);
    EXPECT_EQ(file.stage().marks(Tile::enemy), (std::vector{file.corner() + Cell{1, 1}}));
    expect_changes_to_hold(text);
}

TEST_F(StageFiles, HiddenLayersAndObjectsCountOnlyForOlderTuning) {
    const std::string text = xml_map(csv, R"(<group visible="0"><layer width="4" height="3">
        <data encoding="csv">3,0,0,0,0,0,0,0,0,0,0,0</data></layer></group>
        <objectgroup><object type="base" x="12" y="0" visible="0"/></objectgroup>)");
    const StageFile file = open(text);
    EXPECT_EQ(file.stage().tiles[file.corner()], Tile::ground);
    EXPECT_TRUE(imported(text) == file.stage());
    const Stage older = read_stage_with_notes({"", import_file(folder / "my.tmx")}, true).stage;
    EXPECT_EQ(older.tiles[file.corner()], Tile::water);
    EXPECT_EQ((older.tiles[file.corner() + Cell{1, 0}]), Tile::base);
}

TEST_F(StageFiles, TheEditorAndTheGameNameTheSameThingsAsUnused) {
    const std::string text = R"(<map orientation="orthogonal" width="3" height="1" tilewidth="12" tileheight="12">
        <properties><property name="enemys" value="g"/></properties>
        <tileset firstgid="1" tilewidth="12" tileheight="12" tilecount="4" columns="4">
            <image source="tiles.png"/><tile id="0" type="bricks"/><tile id="1" type="start"/><tile id="2" type="ice"/>
        </tileset>
        <layer name="a" width="3" height="1"><data encoding="csv">1,2,4</data></layer>
        <layer name="b" width="3" height="1" offsetx="6">
            <properties><property name="boss" value="1"/></properties><data encoding="csv">1,3,0</data>
        </layer>
        <objectgroup name="c"><object id="1" type="bsae"/><object id="2" name="base"/><object id="3" type="steel"/>
            <object id="4" type="enemy" x="99"/><object id="5" type="unseen" visible="0"/></objectgroup></map>)";
    const std::vector<std::string_view> starts{
        R"(my.tmx: the map: not used: unknown property "enemys"; did you mean "enemies"?)",
        R"(my.tmx: layer "a", cell (0, 0): played as ground: unknown class "bricks"; did you mean "brick"?)",
        R"(my.tmx: layer "c", object 1: not used: unknown class "bsae"; did you mean "base"?)",
        R"(my.tmx: layer "a", cell (2, 0): played as ground: a tile without a class)",
        R"(my.tmx: layer "b": the offset)",
        R"(my.tmx: layer "b": the property "boss" is not used here)",
        R"(my.tmx: layer "b", cell (1, 0): this covers a mark of the class start)",
        R"(my.tmx: layer "c", object 2 "base": not used: an object needs one of the classes)",
        R"(my.tmx: layer "c", object 3: not used: steel must be painted)",
        R"(my.tmx: layer "c", object 4: not used: this enemy is outside the map)"};
    const std::vector<std::string> notes = open(text).notes();
    ASSERT_EQ(notes.size(), starts.size());
    for (std::size_t i = 0; i < notes.size(); ++i) EXPECT_TRUE(notes[i].starts_with(starts[i])) << notes[i];
    folder.write("tiles.png", encode_png(Image({48, 12}, colors::red)));
    folder.write("my.tmx", text);
    EXPECT_EQ(read_stage_with_notes({"my.tmx", import_file(folder / "my.tmx")}).notes, notes);
}

TEST_F(StageFiles, OneInAnotherEncodingOpensWithANoteAndAnotherOrientationIsRefused) {
    const std::string text = xml_map(csv, "");
    const std::string latin = replaced(text, "<map", "<!-- caf\xe9 --><map");
    EXPECT_EQ(open(latin).notes().at(0), "my.tmx:3:9: not UTF-8 text; save the file as UTF-8");
    const std::string slanted = replaced(text, "orthogonal", "isometric");
    EXPECT_NE(testing::error_of([&] { static_cast<void>(open(slanted)); }).find("orthogonal"), std::string::npos);
    EXPECT_NE(testing::error_of([&] { static_cast<void>(imported(slanted)); }).find("orthogonal"), std::string::npos);
}

TEST_F(StageFiles, JsonChunksAreChangedInPlace) {
    const std::string text = R"({"infinite": true, "tilewidth": 12, "tileheight": 12,
        "tilesets": [{"firstgid": 1, "source": "sets/mine.tsx"}], "layers": [{"type": "tilelayer", "chunks": [
            {"x": 0, "y": -16, "width": 2, "height": 1, "data": [2, /* a, b */ 0]},
            {"x": 2, "y": -16, "width": 2, "height": 1, "data": [0, 1]}]}]})";
    EXPECT_EQ(painted(text, {{{1, 0}, Tile::water}, {{2, 0}, Tile::brick}}),
              replaced(replaced(text, "*/ 0]", "*/ 3]"), "[0, 1]", "[2, 1]"));
}

TEST_F(StageFiles, DecorationStaysUnderWhatIsPainted) {
    const std::string grass =
        R"(<layer width="4" height="3"><data encoding="csv">4,4,4,4,4,4,4,4,4,4,4,4</data></layer>)";
    const std::string text = xml_map(csv, grass);
    EXPECT_EQ(painted(text, {{{0, 0}, Tile::water}}), replaced(text, "\n0,0,0,21", "\n3,0,0,21"));
}

TEST_F(StageFiles, AnInfiniteMapKeepsItsChunks) {
    const std::string chunks =
        R"(<data encoding="csv"><chunk x="-16" y="16" width="4" height="3">0,0,0,2,0,0,0,0,0,0,1,0</chunk>
<chunk x="0" y="16" width="2" height="1">0,3</chunk></data>)";
    const std::string text = replaced(xml_map(chunks), "future", "infinite");
    expect_changes_to_hold(text);
    EXPECT_EQ(error_of([&] {
                  static_cast<void>(painted(text, {{{8, 8}, Tile::brick}}));
              }),
              "No visible tile layer of this map reaches there.");
    EXPECT_EQ(error_of([&] {
                  static_cast<void>(painted(text, {{{17, 0}, Tile::ground}}));
              }),
              "This map cannot hold that change. Make it in Tiled.");
}

TEST_F(StageFiles, WhatCannotBeSaidIsRefused) {
    EXPECT_EQ(error_of([&] {
                  static_cast<void>(painted(xml_map(), {{{0, 0}, Tile::ice}}));
              }),
              "This map's tilesets have no tile of that class.");
}

TEST_F(StageFiles, AFaultIsNamedWithItsLine) {
    const auto fault = [&](const std::string& text) { return error_of([&] { static_cast<void>(open(text)); }); };
    EXPECT_EQ(fault(replaced(xml_map(), "0,0,1,0", "0,0,x,0")), "my.tmx:8: expected a tile's number, but found \"x\"");
    EXPECT_EQ(fault(replaced(xml_map(), "0,0,1,0", "0")), "my.tmx:5: found 9 tiles, but 4 x 3 needs 12");
    EXPECT_EQ(fault(replaced(xml_map(), "</layer>", "")), "my.tmx:10: bad XML: \"layer\" is not closed");
    EXPECT_EQ(fault(replaced(xml_map(), "width=\"4\"", "width=\"43\"")),
              "my.tmx: the map has 43 x 3 tiles, and may have at most 42 x 28");
    EXPECT_TRUE(fault(replaced(xml_map(), "mine.tsx", "lost.tsx")).ends_with("sets/lost.tsx: no such file"));
    EXPECT_EQ(error_of([] {
                  StageFile({"my.tmx", xml_map()});
              }),
              "my.tmx:4: \"sets/mine.tsx\" is a file of its own: embed it in the map");
}

TEST_F(StageFiles, DamageNeverDoesWorseThanAMessage) {
    Random random(5);
    const std::string marks =
        R"(<objectgroup><object type="base" x="1" y="&#49;"/><object gid="6" y="12"/></objectgroup>)";
    for (const std::string& whole : {xml_map(csv, marks), write_stage(blank_stage())}) {
        for (int round = 0; round < 600; ++round) {
            std::string text = whole;
            const int at = random.below(std::min<int>(text.size(), 1100));
            text.replace(at, random.one_in(9) ? text.size() : random.below(9),
                         random.pick(std::array{"", "<", "\"", "-9", "/>", "[]", "{}"}));
            try {
                static_cast<void>(painted(text, {{{0, 0}, Tile::brick}}));
            } catch (const Error& error) {
                EXPECT_STRNE(error.what(), "");
            }
        }
    }
}

TEST(CampaignStages, ReadAlikeWithAndWithoutTheImporter) {
    for (int number = 1; number <= 36; ++number) {
        const std::string path = fmt::format(FIXTURES "/../../../games/tanks/assets/stages/{:02}.tmx", number);
        EXPECT_TRUE(StageFile({path, read_file(path)}).stage() == read_stage({path, import_file(path)})) << path;
    }
}

}  // namespace
}  // namespace upright::tanks

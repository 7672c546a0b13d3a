#include <upright/collide/overlap.hpp>
#include <upright/math/random.hpp>

#include "import/tiled_folder.hpp"

namespace upright {
namespace {

TEST_F(Tiled, EveryEncodingGivesTheSameMap) {
    const std::string expected = map(csv_layer("1,2,\n0,16\n")).encode();
    for (const char* data : {
             R"(<data><tile gid="1"/><tile gid="2"/><tile/><tile gid="16"/></data>)",
             R"(<data encoding="base64"> AQAAAAIAAAAAAAAAEAAAAA== </data>)",
             R"(<data encoding="base64" compression="zlib">eJxjZGBgYGKAAAEgBgAAeAAU</data>)",
             R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgYoAAASAGAMQT8f4QAAAA</data>)",
             R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAIAAAAAAAAAEAAAAA==</data>)",
         }) {
        EXPECT_EQ(map(fmt::format(R"(<layer width="2" height="2">{}</layer>)", data)).encode(), expected) << data;
    }
}

TEST_F(Tiled, AnOutlineWithASlitBecomesAPolygonWithAHole) {
    const TileMap level = map(R"(<objectgroup><object name="cave" x="100" y="50" rotation="35">
        <polygon points="0,0 30,0 30,30 0,30 0,10 10,10 10,20 20,20 20,10 10,10 3,10 0,10"/></object></objectgroup>)");
    const Polygon cave(level.object("cave").points);
    const auto holds = [&](Vec2 point) { return contains(cave, Vec2{100, 50} + rotated(point, degrees(35))); };
    EXPECT_TRUE(holds({5, 5}));
    EXPECT_TRUE(holds({25, 15}));
    EXPECT_FALSE(holds({15, 15}));
}

TEST_F(Tiled, JsonGivesTheSameMapAsXml) {
    const TileMap xml = map(R"(
        <properties><property name="size" type="class"><properties>
            <property name="w" type="int" value="123456789"/></properties></property></properties>
        <group name="g" opacity="0.5" offsetx="1"><layer name="l" width="2" height="2" tintcolor="#ff0000">
            <data encoding="csv">2147483649,2,0,16</data></layer></group>
        <objectgroup name="o"><object id="1" class="door" x="1.5" y="2"><polygon points="0,0 2,1"/></object>
            <object id="2" y="3"><text>Hi</text></object><object id="3" y="4" gid="2147483650"/></objectgroup>)");
    const TileMap json = load("map.JSON",
                              "\xef\xbb\xbf"
                              R"({"width": 2, "height": 2, "tilewidth": 2, "tileheight": 2, "version": 1.4,
        "properties": [{"name": "size", "type": "class", "value": {"w": 123456789}}],
        "tilesets": [{"firstgid": 1, "name": "sheet", "tilewidth": 2, "tileheight": 2, "image": "sheet.png"}],
        "layers": [
          {"type": "group", "name": "g", "opacity": 0.5, "offsetx": 1, "layers": [{"type": "tilelayer", "name": "l",
           "width": 2, "height": 2, "tintcolor": "#ff0000", "data": [2147483649, 2, 0, 16]}]},
          {"type": "objectgroup", "name": "o", "objects": [
            {"id": 1, "type": "door", "x": 1.5, "y": 2, "polygon": [{"x": 0, "y": 0}, {"x": 2, "y": 1}]},
            {"id": 2, "y": 3, "text": {"text": "Hi"}}, {"id": 3, "y": 4, "gid": 2147483650}]}]})");
    EXPECT_EQ(json.encode(), xml.encode());
    EXPECT_EQ(json.properties().text("size.w"), "123456789");
    EXPECT_EQ(json.objects_of_type("door").at(0)->points, (std::vector<Vec2>{{1.5f, 2}, {3.5f, 3}}));
}

TEST_F(Tiled, FlipsApplyDiagonalFirst) {
    const Image image = map(csv_layer("2147483649,1073741825,536870913,2684354561")).image();
    EXPECT_EQ((image[{0, 0}]), sheet_pixel(1, 0));
    EXPECT_EQ((image[{2, 0}]), sheet_pixel(0, 1));
    EXPECT_EQ((image[{1, 2}]), sheet_pixel(0, 1));
    EXPECT_EQ((image[{2, 2}]), sheet_pixel(0, 1)) << "a quarter turn clockwise";
}

TEST_F(Tiled, ExternalTilesetHasMarginSpacingAndATransparentColour) {
    write("sets/set.tsj", R"({"type": "tileset", "tilewidth": 2, "tileheight": 2, "margin": 1, "spacing": 1,
                              "image": "../sheet.png", "transparentcolor": "#0a0ac8"})");
    const Image image = map(csv_layer("5,8,0,0"), R"(<tileset firstgid="5" source="sets\set.tsj"/>)").image();
    EXPECT_EQ((image[{0, 0}].a), 0);
    EXPECT_EQ((image[{1, 0}]), sheet_pixel(2, 1));
    EXPECT_EQ((image[{2, 0}]), sheet_pixel(4, 4));
}

TEST_F(Tiled, GroupsPassOnTheirSettings) {
    const TileMap grouped = map(R"(<group name="a" opacity="0.5" offsetx="1" visible="0"><properties>
        <property name="solid" value="true"/></properties><group name="b" offsetx="2">)" +
                                csv_layer("1,0,0,1", R"(name="walls" opacity="0.5")") + "</group></group>");
    const MapLayer& walls = grouped.layer("walls");
    EXPECT_EQ(walls.group, "a/b");
    EXPECT_EQ(walls.opacity, 0.25f);
    EXPECT_EQ(walls.offset, (Vec2{3, 0}));
    EXPECT_FALSE(walls.visible);
    EXPECT_EQ(grouped.solid(), grouped.solid("walls"));
    EXPECT_EQ((grouped.solid()[{1, 1}]), 1);
    EXPECT_EQ((grouped.solid()[{1, 0}]), 0);
    EXPECT_MENTIONS(error_of([&] { (void)grouped.solid("wals"); }), "did you mean \"walls\"");
}

TEST_F(Tiled, OpacityAndTintRoundAsInTiled) {
    const Image image =
        map(csv_layer("16,16,0,0") + csv_layer("0,1,1,0", R"(opacity="0.5" tintcolor="#80ff40")")).image();
    EXPECT_EQ((image[{2, 0}]), (Color{30, 30, 125, 255}));
    EXPECT_EQ((image[{0, 2}]), (Color{0, 0, 50, 127}));
}

TEST_F(Tiled, TilesAreSolidByPropertyOrCollisionShapeAndAnimate) {
    const TileMap tiles = map(csv_layer("1,2,3,0"), R"(<tileset firstgid="1" tilewidth="2" tileheight="2">
        <image source="sheet.png"/>
        <tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>
        <tile id="1"><objectgroup><object width="2" height="2"/></objectgroup></tile>
        <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>)");
    const auto solid = tiles.solid();
    EXPECT_EQ(std::vector<int>(solid.begin(), solid.end()), (std::vector{0, 1, 1, 0}));
    Canvas canvas({4, 4});
    for (const int tick : {0, 6, 12}) {
        tiles.draw(canvas, {.tick = tick});
        EXPECT_EQ(canvas.pixel({0, 0}), sheet_pixel(tick == 6 ? 2 : 0, 0)) << tick;
    }
}

TEST_F(Tiled, AnInfiniteMapMovesToItsPaintedCorner) {
    const TileMap endless = map(R"(<layer><data encoding="csv"><chunk x="-2" y="20" width="2" height="1">0,1</chunk>
        <chunk x="4" y="20" width="1" height="1">2</chunk></data></layer>
        <objectgroup><object name="start" x="0" y="40"><point/></object></objectgroup>)",
                                sheet_tileset, R"(infinite="1")");
    EXPECT_EQ(endless.parts().origin, (Cell{-16, 16}));
    EXPECT_EQ(endless.size(), (Size{32, 16}));
    EXPECT_EQ((endless.image()[{40, 8}]), sheet_pixel(2, 0));
    EXPECT_EQ(endless.object("start").bounds, (Rect{32, 8, 0, 0}));
}

TEST_F(Tiled, ObjectsOverrideTheirTemplates) {
    write("set.tsx", R"(<tileset tilewidth="2" tileheight="2"><image source="sheet.png"/><tile id="1" type="crate">
        <properties><property name="weight" value="9"/></properties></tile></tileset>)");
    write("kinds/crate.tx", R"(<template><tileset firstgid="7" source="../set.tsx"/><object name="box" gid="8" width="4"
        height="2"><properties><property name="a" value="1"/><property name="b" value="2"/></properties></object></template>)");
    const TileMap crates = map(R"(<objectgroup><object template="kinds/crate.tx" x="10" y="10" rotation="90">
        <properties><property name="b">two
lines</property></properties></object></objectgroup>)");
    const MapObject& box = crates.object("box");
    EXPECT_EQ(box.type, "crate");
    EXPECT_EQ(crates.tiles()[box.tile].id, 1);
    EXPECT_EQ(box.bounds.center(), (Vec2{11, 12}));
    EXPECT_EQ(box.properties.number("weight") + box.properties.number("a"), 10);
    EXPECT_EQ(box.properties.text("b"), "two\nlines");
    EXPECT_MENTIONS(error_of([&] { (void)box.properties.number("b"); }), "not a number");
}

TEST_F(Tiled, DrawingThroughAnyCameraMatchesTheWholeImage) {
    const TileMap tall = map(csv_layer("1,2,2,1", R"(offsetx="-1")"),
                             R"(<tileset firstgid="1" tilewidth="4" tileheight="8"><tileoffset x="0" y="1"/>
                                <image source="sheet.png"/></tileset>)",
                             R"(renderorder="left-up")");
    const Image whole = tall.image();
    for (const Cell camera : Cells(whole.size())) {
        Canvas peephole({1, 1});
        peephole.set_camera(camera);
        tall.draw(peephole);
        EXPECT_EQ(peephole.pixel({0, 0}), whole[camera]) << camera.x << ", " << camera.y;
    }
}

TEST_F(Tiled, FaultsNameTheirCause) {
    const auto fault = [&](std::string_view body, std::string_view tileset = sheet_tileset,
                           std::string_view more = "") { return error_of([&] { map(body, tileset, more); }); };
    EXPECT_MENTIONS(fault("", "", R"(orientation="isometrik")"), "map.tmx:1: unknown orientation \"isometrik\"");
    EXPECT_MENTIONS(fault("", R"(<tileset firstgid="1" source="gone.tsx"/>)"), "gone.tsx: no such file");
    EXPECT_MENTIONS(fault("", R"(<tileset firstgid="1" source="map.tmx"/>)"), "expected a Tiled tileset");
    EXPECT_MENTIONS(fault(R"(<imagelayer><image source="gone.png"/></imagelayer>)"), "gone.png: no such file");
    EXPECT_MENTIONS(fault(R"(<objectgroup><object template="gone.tx"/></objectgroup>)"), "gone.tx: no such file");
    EXPECT_MENTIONS(fault(csv_layer("1,2,3")), "map.tmx:2: found 3 tiles, but 2 x 2 needs 4");
    EXPECT_MENTIONS(fault(csv_layer("\r\n1,2,\r\nx,4")), "map.tmx:4: expected a tile's number, but found \"x\"");
    EXPECT_MENTIONS(fault(R"(<layer><data encoding="base64" compression="zstd">AAAA</data></layer>)"), "damaged");
    EXPECT_MENTIONS(fault(R"(<layer width="9000" height="9000"><data encoding="csv">1</data></layer>)"), "too large");
    EXPECT_MENTIONS(fault("<layer>"), "bad XML");
    EXPECT_MENTIONS(error_of([&] { load("big.tmj", R"({"tilewidth": 8, "tileheight": 8, "width": 99999999})"); }),
                    "width is \"99999999\", but must be a whole number from 1 to 16384");
}

TEST_F(Tiled, TilesThatATilesetHasLostAreNamedAndLeftOut) {
    const TileMap stale =
        map(csv_layer("1,0,17,17", R"(name="ground")") + R"(<objectgroup><object name="gone" gid="99"/></objectgroup>)",
            R"(<tileset firstgid="1" name="sheet" tilewidth="2" tileheight="2"><image source="sheet.png"/>
        <tile id="0"><animation><frame tileid="40" duration="9"/><frame tileid="1" duration="9"/></animation></tile></tileset>)");
    EXPECT_EQ((stale.layer("ground").cells[{0, 1}]), 0);
    EXPECT_EQ((stale.image()[{0, 0}]), sheet_pixel(2, 0));
    EXPECT_EQ(stale.object("gone").tile, 0);
    ASSERT_EQ(report.notes.size(), 3U) << notes();
    EXPECT_MENTIONS(notes(), R"(map.tmx:2: cell (0, 1) of the layer "ground": the tileset "sheet" has no tile 16)");
    EXPECT_MENTIONS(notes(), "has no tile 40, so this frame is left out");
    EXPECT_MENTIONS(notes(), "has no tile 98, so the object has no picture");
}

TEST_F(Tiled, WhatItDoesNotKnowIsNamedOnce) {
    map(csv_layer("1,0,0,0", R"(shimmer="1" mode="vivid")") + csv_layer("1,0,0,0", R"(shimmer="2")") +
        R"(<group mode="add"><objectgroup><object><star/></object></objectgroup></group>)");
    ASSERT_EQ(report.notes.size(), 4U) << notes();
    EXPECT_MENTIONS(notes(), R"(map.tmx:2: the layer's "shimmer" is unknown)");
    EXPECT_MENTIONS(notes(), R"(the object's "star" is unknown)");
    EXPECT_MENTIONS(notes(), R"(unknown blend mode "vivid")");
    EXPECT_MENTIONS(notes(), "a group's blend mode has no effect");

    std::string many;
    for (int i = 0; i < 100; ++i) many += fmt::format("<thing{}/>", i);
    map(many);
    EXPECT_MENTIONS(report.notes.back(), "80 more things are left out");
}

TEST_F(Tiled, ARuleMapOpens) {
    const TileMap rules = map(csv_layer("1,20,0,0", R"(name="input_ground")"),
                              std::string(sheet_tileset) + R"(<tileset firstgid="17" source=":/automap-tiles.tsx"/>)");
    EXPECT_EQ(rules.tiles().at(rules.layer("input_ground").cells[{1, 0}]).id, 3);
    ASSERT_EQ(report.notes.size(), 1U);
    EXPECT_MENTIONS(notes(), "for automapping rules");
}

TEST_F(Tiled, DamagedDataIsRefusedOrHarmless) {
    const std::string good = map(csv_layer("1,2,0,16")).encode();
    Random random(1);
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        std::string bytes = good;
        const int place = random.below(static_cast<int>(bytes.size()));
        bytes[place] = static_cast<char>(random.bits());
        Canvas canvas({4, 4});
        refused += error_of([&] { TileMap::decode({"map", bytes}).draw(canvas); }) != "no error";
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace upright

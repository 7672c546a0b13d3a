#include "import/tiled_folder.hpp"

namespace upright {
namespace {

using Texts = std::vector<std::string_view>;

constexpr std::string_view project = R"({"folders": ["."], "propertyTypes": [
    {"type": "enum", "name": "Mood", "values": ["calm", "cross"]},
    {"type": "class", "name": "Wall", "useAs": ["tile"], "members": [{"name": "solid", "type": "bool", "value": true}]},
    {"type": "class", "name": "Gun", "useAs": ["property"], "members": [
        {"name": "rate", "type": "int", "value": 5}, {"name": "range", "type": "float", "value": 1.5}]},
    {"type": "class", "name": "Place", "useAs": ["map", "layer", "tileset"], "members": [{"name": "song", "value": "calm"}]},
    {"type": "class", "name": "Enemy", "useAs": ["object"], "members": [
        {"name": "speed", "type": "int", "value": 3}, {"name": "mood", "type": "string", "propertyType": "Mood", "value": "calm"},
        {"name": "gun", "type": "class", "propertyType": "Gun", "value": {"rate": 9}},
        {"name": "drops", "type": "list", "value": [{"type": "string", "value": "a"}, {"type": "string", "value": "b"}]}]}]})";

TEST_F(Tiled, ClassesTakeTheirDefaultsFromTheNearestProject) {
    write("game.tiled-project", project);
    const TileMap level =
        load("levels/one/map.tmx", R"(<map class="Place" width="1" height="1" tilewidth="2" tileheight="2">
        <tileset firstgid="1" class="Place" tilewidth="2" tileheight="2"><image source="../../sheet.png"/><tile id="0" type="Wall"/></tileset>
        <layer name="ground" class="Place"><data encoding="csv">1</data></layer>
        <objectgroup><object name="bat" type="Enemy"/><object name="door" type="Wall"/><object name="boss" type="Enemy"><properties>
            <property name="speed" value="1"/><property name="drops" type="list"><item value="crown"/></property>
            <property name="gun" type="class" propertytype="Gun"><properties><property name="range" value="8"/></properties></property>
        </properties></object></objectgroup></map>)");
    EXPECT_EQ(notes(), "");
    EXPECT_TRUE(solid_tiles(level).solid({0, 0}));
    for (const Properties& place :
         {level.properties(), level.layer("ground").properties, level.parts().tilesets.at(0).properties}) {
        EXPECT_EQ(place.text("song"), "calm");
    }
    const Properties& bat = level.object("bat").properties;
    EXPECT_EQ(bat.number("speed"), 3);
    EXPECT_EQ(bat.text("mood"), "calm");
    EXPECT_EQ(bat.number("gun.rate") + bat.number("gun.range"), 10.5f);
    EXPECT_EQ(bat.list("drops"), (Texts{"a", "b"}));
    const Properties& boss = level.object("boss").properties;
    EXPECT_EQ(boss.number("speed"), 1);
    EXPECT_EQ(boss.number("gun.range"), 8);
    EXPECT_EQ(boss.number("gun.rate"), 9) << "what it leaves out comes from its own class first";
    EXPECT_EQ(boss.list("drops"), (Texts{"crown"}));
    EXPECT_FALSE(level.object("door").properties.flag("solid")) << "that class is for tiles only";
    EXPECT_EQ(std::ranges::count(report.sources, folder / "game.tiled-project"), 1);
}

TEST_F(Tiled, AClassThatIsNearlyTheProjectsIsNamed) {
    write("game.tiled-project", project);
    const std::string_view objects =
        R"(<objectgroup><object name="bat" type="enemy "/><object type="Coin"/></objectgroup>)";
    EXPECT_EQ(map(std::string(objects)).object("bat").properties.number("speed"), 0);
    ASSERT_EQ(report.notes.size(), 1);
    EXPECT_MENTIONS(notes(), R"(the class "enemy " does not get the defaults of "Enemy")");

    write("game.tiled-project", "");
    EXPECT_MENTIONS(error_of([&] { map(std::string(objects)); }), "game.tiled-project: parse error at line 1");
}

TEST_F(Tiled, OfTwoProjectsTheOneThatShowsTheMapCounts) {
    constexpr std::string_view bat = R"(<objectgroup><object name="bat" type="Enemy"/></objectgroup>)";
    write("a.tiled-project", R"({"folders": ["elsewhere"]})");
    write("b.tiled-project", project);
    EXPECT_EQ(map(bat).object("bat").properties.number("speed"), 3);
    EXPECT_EQ(notes(), "");
    write("c.tiled-project", "{}");
    EXPECT_EQ(map(bat).object("bat").properties.number("speed"), 3);
    EXPECT_MENTIONS(notes(), "c.tiled-project");
}

TEST_F(Tiled, OlderClassesComeFromAFileOfObjectTypes) {
    constexpr std::string_view bat = R"(<objectgroup><object name="bat" type="Enemy"/></objectgroup>)";
    write(
        "objecttypes.xml",
        R"(<objecttypes><objecttype name="Enemy"><property name="speed" type="int" default="4"/></objecttype></objecttypes>)");
    EXPECT_EQ(map(bat).object("bat").properties.number("speed"), 4);
    write("game.tiled-project", R"({"objectTypesFile": "data/kinds.json"})");
    write("data/kinds.json", R"([{"name": "Enemy", "properties": [{"name": "speed", "type": "int", "value": 6}]}])");
    EXPECT_EQ(map(bat).object("bat").properties.number("speed"), 6);
}

TEST_F(Tiled, AClassWithoutAProjectOrWithoutAnEndIsReported) {
    constexpr std::string_view armed =
        R"(<properties><property name="gun" type="class" propertytype="Gun"/></properties>)";
    map(armed);
    EXPECT_MENTIONS(notes(), R"(has the class "Gun", so its defaults are missing)");
    write("game.tiled-project", R"({"propertyTypes": [{"type": "class", "name": "Gun", "members": [
        {"name": "spare", "type": "class", "propertyType": "Gun", "value": {}}]}]})");
    EXPECT_MENTIONS(error_of([&] { map(armed); }), "properties nest more than 16 deep");
}

TEST_F(Tiled, ListsAndCapsulesAreTheSameInXmlAndJson) {
    const TileMap xml = map(
        R"(<objectgroup><object id="7" name="pill" x="10" width="4" height="8" opacity="0.25" rotation="90"><properties>
        <property name="drops" type="list"><item value="coin"/><item type="int" value="2"/></property>
        <property name="route" type="list"><item type="list"><item value="a"/><item value="b"/></item>
            <item type="class"><properties><property name="x" value="5"/></properties></item></property></properties><capsule/></object>
        <object name="sign" y="1"><text wrap="1" pixelsize="9">Hi</text></object></objectgroup>)",
        "");
    const TileMap json =
        load("map.json", R"({"width": 2, "height": 2, "tilewidth": 2, "tileheight": 2, "tilesets": [], "layers": [
        {"type": "objectgroup", "objects": [{"id": 7, "name": "pill", "x": 10, "width": 4, "height": 8, "opacity": 0.25, "rotation": 90,
         "capsule": true, "properties": [
            {"name": "drops", "type": "list", "value": [{"type": "string", "value": "coin"}, {"type": "int", "value": 2}]},
            {"name": "route", "type": "list", "value": [{"type": "list", "value": ["a", "b"]}, {"type": "class", "value": {"x": 5}}]}]},
         {"name": "sign", "y": 1, "text": {"text": "Hi", "wrap": true, "pixelsize": 9}}]}]})");
    EXPECT_EQ(notes(), "");
    EXPECT_EQ(json.encode(), xml.encode());
    const MapObject& pill = *xml.find_object(7);
    EXPECT_EQ(pill.shape, MapObject::Shape::capsule);
    EXPECT_EQ(pill.capsule(), (Capsule{{8, 2}, {4, 2}, 2}));
    EXPECT_EQ(pill.opacity, 0.25f);
    EXPECT_EQ(pill.properties.list("drops"), (Texts{"coin", "2"}));
    EXPECT_EQ(pill.properties.text("drops"), "coin,2");
    EXPECT_EQ(pill.properties.list("route[0]"), (Texts{"a", "b"}));
    EXPECT_EQ(pill.properties.number("route[1].x"), 5);
    EXPECT_EQ(xml.object("sign").text_format.number("pixelsize"), 9);
    EXPECT_EQ(xml.find_object(8), nullptr);
}

}  // namespace
}  // namespace upright

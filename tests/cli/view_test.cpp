#include <upright/draw/image.hpp>

#include "cli/command.hpp"

namespace upright::testing {
namespace {

TEST_F(Command, CountsThePatternsBulletsAtHalfRank) {
    folder.write("fan.XML", R"(<bulletml><action label="top"><repeat><times>999</times><action>
        <fire><bullet/></fire><wait>20 * $rank</wait></action></repeat></action></bulletml>)");
    EXPECT_EQ(upright("view fan.XML --report").json()["fired"].integer(0, 999), 30);
    folder.write("bad.xml", "<bulletml>\n<action label='top'><wait>1 +</wait></action></bulletml>");
    EXPECT_THAT(refusal("view bad.xml --report"), HasSubstr("bad.xml:2"));
}

TEST_F(Command, ReportsAndDrawsAMap) {
    folder.write("t.png", encode_png(Image({4, 4}, colors::red)));
    folder.write("地图 1.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">
        <tileset firstgid="1" name="t" tilewidth="4" tileheight="4"><image source="t.png"/></tileset>
        <layer name="ground" width="2" height="1"><data encoding="csv">0,1</data></layer></map>)");
    const Json report = upright("view '地图 1.tmx' --report --screenshot map.png").json();
    EXPECT_EQ(report["layers"].items().at(0)["tiles"].integer(0, 9), 1);
    const Image image = decode_png({"map.png", folder.read("map.png")});
    EXPECT_EQ(image.size(), (Size{8, 4}));
    EXPECT_EQ((image[{3, 0}].a), 0);
    EXPECT_EQ((image[{4, 0}]), colors::red);
}

TEST_F(Command, ReportsASheetOrWhatItLacks) {
    folder.write("s.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 70,
        "spriteSourceSize": {"x": 0, "y": 0, "w": 4, "h": 4}, "sourceSize": {"w": 4, "h": 4}}], "meta": {}})");
    EXPECT_THAT(refusal("view s.json --report"), HasSubstr("s.json: its image is missing: s.png"));
    folder.write("s.png", encode_png(Image({4, 4})));
    EXPECT_EQ(upright("view s.json --report").json()["milliseconds"].integer(0, 999), 70);
    folder.write("notes.txt", "");
    EXPECT_THAT(refusal("view notes.txt"), HasSubstr("view shows Tiled maps"));
}

}  // namespace
}  // namespace upright::testing

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <upright/draw.hpp>
#include <upright/math/random.hpp>

#include "import/sheets/sheets.hpp"
#include "support/errors.hpp"

namespace upright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// One pixel high. Each pixel's red is its place, from `first` on.
std::string strip(int first = 0) {
    Image image({16, 1});
    for (int x = 0; x < 16; ++x) image[{x, 0}].r = static_cast<std::uint8_t>(first + x);
    return encode_png(image);
}

std::string dot(std::string_view name, int x, std::string_view more = "") {
    return fmt::format(R"("{}": {{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}{}}})", name, x, more);
}

std::vector<int> reds_of(const Sheet& sheet) {
    std::vector<int> reds;
    reds.reserve(sheet.count());
    for (int frame = 0; frame < sheet.count(); ++frame) reds.push_back(sheet[frame].image()[{0, 0}].r);
    return reds;
}

class Atlas : public ::testing::Test {
protected:
    Art art_of(const std::string& text, const std::string& png = strip(), std::vector<File> files = {}) {
        const bool is_xml = recognise({"ui", text}).kind == AssetKind::xml_atlas;
        const std::string data = is_xml ? plan_xml_atlas({"ui.xml", text}, notes).encode() : text;
        files.push_back({is_xml ? "ui.xml" : "ui.json", data});
        files.push_back({"ui.png", png});
        return Art(files);
    }

    Art art_of_frames(const std::string& frames, std::string_view more = "", std::vector<File> files = {}) {
        return art_of(fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "ui.png"}}{}}})", frames, more), strip(),
                      std::move(files));
    }

    std::vector<std::string> notes;
};

TEST_F(Atlas, EveryFormGivesBackTheSpriteThatWasPacked) {
    Random random(1);
    for (int round = 0; round < 30; ++round) {
        const Size kept{random.between(1, 5), random.between(1, 5)};
        const Cell offset{random.below(3), random.below(3)};
        const bool rotated = random.one_in(2);
        const Size lying = rotated ? Size{kept.h, kept.w} : kept;
        Image sprite({8, 7}, colors::clear);
        Image packed({9, 9}, colors::pink);
        for (const Cell cell : Cells(kept)) {
            const Cell place = rotated ? Cell{kept.h - 1 - cell.y, cell.x} : cell;
            packed[place + Cell{2, 3}] = sprite[cell + offset] = rgb(random.below(1 << 24));
        }
        const std::string members = fmt::format(
            R"("frame": {{"x": 2, "y": 3, "w": {0}, "h": {1}}}, "rotated": {2}, "sourceSize": {{"w": 8, "h": 7}},
            "spriteSourceSize": {{"x": {3}, "y": {4}, "w": {0}, "h": {1}}}, "pivot": {{"x": 0.25, "y": 1}})",
            kept.w, kept.h, rotated, offset.x, offset.y);
        const std::string list = fmt::format(R"("frames": [{{"filename": "a/b.png", {}}}])", members);
        for (const std::string& text :
             {fmt::format(R"({{"frames": {{"a/b.png": {{{}}}}}, "meta": {{}}}})", members),
              fmt::format(R"({{{}, "meta": {{"image": "C:\\ui.webp"}}}})", list),
              fmt::format(R"({{"textures": [{{"image": "ui.png", {}}}]}})", list),
              fmt::format(R"(<TextureAtlas><SubTexture name="a/b.png" x="2" y="3" width="{}" height="{}" rotated="{}"
                     frameX="{}" frameY="{}" frameWidth="8" frameHeight="7" pivotX="2" pivotY="7"/></TextureAtlas>)",
                          lying.w, lying.h, rotated, -offset.x, -offset.y),
              fmt::format(R"(<?xml version="1.0"?><!-- n => name --><TextureAtlas><sprite n="a/b" x="2" y="3" w="{}"
                     h="{}" {} oX="{}" oY="{}" oW="8" oH="7" pX="0.25" pY="1"/></TextureAtlas>)",
                          lying.w, lying.h, rotated ? "r='y'" : "", offset.x, offset.y)}) {
            const Art art = art_of(text, encode_png(packed));
            ASSERT_THAT(art.names(), ElementsAre("ui", "ui/a/b")) << text;
            ASSERT_EQ(art["ui/a/b"][0].image(), sprite) << text;
            ASSERT_EQ(art["ui/a/b"].slices().pivot(), (Vec2{2, 7})) << text;
            ASSERT_THAT(art.notes(), IsEmpty());
        }
    }
    EXPECT_THAT(notes, IsEmpty());
}

TEST_F(Atlas, NumberedFramesPlayInTheOrderOfTheirNumbers) {
    const Art art = art_of_frames(fmt::format("{}, {}, {}, {}, {}, {}, {}", dot("walk_10.png", 0), dot("walk_9.png", 1),
                                              dot("Die (2)", 2), dot("Die (1)", 3), dot("grass", 4), dot("grass1", 5),
                                              dot("grass2", 6)));
    EXPECT_THAT(reds_of(art["ui"]), ElementsAre(0, 1, 2, 3, 4, 5, 6));
    EXPECT_THAT(reds_of(art["ui/walk"]), ElementsAre(1, 0));
    EXPECT_THAT(reds_of(art["ui/walk_9"]), ElementsAre(1));
    EXPECT_THAT(reds_of(art["ui/Die"]), ElementsAre(3, 2));
    EXPECT_THAT(reds_of(art["ui/grass"]), ElementsAre(4));
    EXPECT_THAT(reds_of(art["ui/grass*"]), ElementsAre(5, 6));
}

TEST_F(Atlas, ListedAnimationsComeBeforeNumbers) {
    const Art art = art_of_frames(dot("a1.png", 1) + "," + dot("a2.png", 2),
                                  R"(, "animations": {"a": ["a2.png", "a1.png", "a2.png"], "b": ["lost.png"]})");
    EXPECT_THAT(reds_of(art["ui/a"]), ElementsAre(2, 1, 2));
    EXPECT_THAT(error_of([&] { return art["ui/b"]; }), HasSubstr("ui.json: animation \"b\" is left out"));
    EXPECT_THAT(art.sheet_faults(), IsEmpty());
}

TEST_F(Atlas, AMultipackGivesTheFramesOfAllItsPictures) {
    const std::string second = strip(100);
    const Art phaser = art_of(fmt::format(R"({{"textures": [{{"image": "ui.png", "frames": {{{}}}}},
        {{"image": "ui2.png", "frames": {{{}}}}}]}})",
                                          dot("a1", 1), dot("a2", 2)),
                              strip(), {{"ui2.png", second}});
    EXPECT_THAT(reds_of(phaser["ui/a"]), ElementsAre(1, 102));
    EXPECT_EQ(phaser.find("ui2"), nullptr);

    const auto pack = [](const std::string& frame, std::string_view other) {
        return fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "", "related_multi_packs": ["{}"]}}}})", frame,
                           other);
    };
    const std::string related = pack(dot("a2", 2), "ui.json");
    const Art pixi = art_of(pack(dot("a1", 1), "ui2.json"), strip(), {{"ui2.json", related}, {"ui2.png", second}});
    EXPECT_THAT(reds_of(pixi["ui/a"]), ElementsAre(1, 102));
    EXPECT_THAT(reds_of(pixi["ui2"]), ElementsAre(102));
}

TEST_F(Atlas, APolygonLeavesOutItsNeighbours) {
    const std::string png = encode_png(Image({4, 4}, colors::red));
    for (const char* text : {R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "triangles": [[0, 1, 2]],
                                 "verticesUV": [[0, 0], [4, 0], [0, 4]]}}, "meta": {"image": "ui.png"}})",
                             R"(<TextureAtlas><sprite n="a" x="0" y="0" w="4" h="4"><verticesUV>0 0 4 0 0 4</verticesUV>
                                <triangles>0 1 2</triangles></sprite></TextureAtlas>)"}) {
        const Image image = art_of(text, png)["ui/a"][0].image();
        for (const Cell cell : Cells({4, 4})) EXPECT_EQ(image[cell], cell.x + cell.y < 4 ? colors::red : colors::clear);
    }
}

TEST_F(Atlas, KeepsNineSliceCentres) {
    const Art art = art_of_frames(
        dot("a", 0, R"(, "sourceSize": {"w": 9, "h": 9}, "scale9Borders": {"x": 1, "y": 2, "w": 5, "h": 3})") + "," +
        dot("b", 0, R"(, "sourceSize": {"w": 9, "h": 9}, "borders": {"left": 1, "top": 2, "right": 3, "bottom": 4})"));
    for (const char* name : {"ui/a", "ui/b"}) EXPECT_EQ(art[name].slices().find("frame")->center, (Rect{1, 2, 5, 3}));
}

TEST_F(Atlas, NamesInAnArtFileComeFirst) {
    const Art art = art_of_frames(dot("a", 1) + "," + dot("b", 2), "", {{"names.art", "frames ui b a"}});
    EXPECT_THAT(reds_of(art["ui/a"]), ElementsAre(2));
    EXPECT_THAT(reds_of(art["ui.json/a"]), ElementsAre(1));
}

TEST_F(Atlas, XmlTakesThePngOfItsOwnNameBeforeItsImagePath) {
    const std::string other = strip(100);
    const std::string xml = R"(<TextureAtlas imagePath="sprites.png">
        <SubTexture name="a" x="3" y="0" width="1" height="1" flipX="true"/></TextureAtlas>)";
    const Art art = art_of(xml, strip(), {{"sprites.png", other}});
    EXPECT_THAT(reds_of(art["ui/a"]), ElementsAre(3));
    EXPECT_THAT(art.notes(), ElementsAre("ui.xml: its image is taken to be ui.png, and not sprites.png"));
    EXPECT_THAT(notes, ElementsAre("ui.xml:2: the attribute \"flipX\" is not used"));

    const std::string data = plan_xml_atlas({"ui.xml", xml}, notes).encode();
    EXPECT_THAT(reds_of(Art(std::array{File{"ui.xml", data}, File{"Sprites.PNG", other}})["ui/a"]), ElementsAre(103));
}

TEST_F(Atlas, NamesWhatIsWrong) {
    const auto frame_at = [&](std::string_view x) {
        const std::string xml = "<TextureAtlas>\n<SubTexture name='a' {} y='0' width='1' height='1'/></TextureAtlas>";
        return error_of([&] { return art_of(fmt::format(fmt::runtime(xml), x))["ui/a"]; });
    };
    EXPECT_EQ(frame_at(""), "ui.xml:2: <SubTexture> lacks x");
    EXPECT_EQ(frame_at("x='left'"), "ui.xml:2: x: \"left\" is not a number from 0 to 8192");
    EXPECT_EQ(frame_at("x='16'"), "ui.xml:2: reaches outside the image, which is 16 x 1 (ui.png)");
    EXPECT_THAT(art_of_frames(dot("a", 0, R"(, "tint": 1)")).notes(),
                ElementsAre("ui.json: frames.a.tint: is not used"));
}

TEST_F(Atlas, OtherFilesAreNotTakenForOne) {
    EXPECT_EQ(recognise({"a.xml", "<!-- <TextureAtlas> --><bulletml/>"}).kind, AssetKind::pattern);
    EXPECT_EQ(recognise({"moves.json", R"({"image": "a.png", "frames": [{"frame": 3}]})"}).kind, AssetKind::other);
}

}  // namespace
}  // namespace upright::testing

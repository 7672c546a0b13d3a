#include <gmock/gmock.h>

#include <upright/draw.hpp>
#include <upright/math/random.hpp>

#include <upright/import.hpp>

#include "import/aseprite_writer.hpp"
#include "import/sheets/sheets.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace upright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Writer = AsepriteWriter;
using Pixels = std::vector<Color>;

constexpr Color red = rgb(0xff0000);
constexpr Color green = rgb(0x00ff00);
constexpr Color blue = rgb(0x0000ff);
constexpr Color clear = colors::clear;

class AsepriteFile : public ::testing::Test {
protected:
    std::string imported(const Writer& writer) {
        return plan_aseprite({"hero.aseprite", writer.file()}, notes).encode();
    }

    Art art_of(const Writer& writer, std::vector<File> beside = {}) {
        const std::string data = imported(writer);
        beside.push_back({"hero.aseprite", data});
        return Art(beside);
    }

    Pixels pixels_of(const Writer& writer, int frame = 0) {
        const Image image = art_of(writer)["hero"][frame].image();
        return {image.begin(), image.end()};
    }

    std::vector<std::string> notes;
};

/// Three frames of one pixel: red, green and blue.
Writer traffic_light() {
    Writer writer({1, 1});
    writer.layer().dot({}, red).frame(200).dot({}, green).frame(300).dot({}, blue);
    return writer;
}

Pixels corners_of(const Sheet& sheet) {
    Pixels corners;
    for (int frame = 0; frame < sheet.count(); ++frame) corners.push_back(sheet[frame].image()[{0, 0}]);
    return corners;
}

TEST_F(AsepriteFile, IsKnownByItsContents) {
    EXPECT_TRUE(is_aseprite({"hero.dat", traffic_light().file()}));
    EXPECT_FALSE(is_aseprite({"swatches.ase", "ASEF and the colours of another program"}));
}

TEST_F(AsepriteFile, CelsLandWhereTheyLieWhetherOrNotTheyAreOnTheCanvas) {
    Random random(1);
    for (int round = 0; round < 50; ++round) {
        Image cel({random.between(1, 6), random.between(1, 6)});
        std::string bytes;
        for (Color& color : cel) bytes += rgba({color = rgb(random.below(1 << 24))});
        const Cell corner{random.between(-7, 7), random.between(-7, 7)};
        const Art art = art_of(Writer({5, 4}).layer().cel({0, corner}, cel.size(), bytes, random.one_in(2)));
        ASSERT_EQ(art["hero"][0].image(), cropped(cel, -corner, {5, 4}));
    }
    EXPECT_THAT(notes, IsEmpty());
}

TEST_F(AsepriteFile, ReadsGreysAndBothKindsOfPalette) {
    EXPECT_THAT(pixels_of(Writer({1, 1}, 16).layer().cel({}, {1, 1}, "\x40\x80")), ElementsAre(Color{64, 64, 64, 128}));

    const std::string indexes = little_endian(1, {0, 1, 2});
    const auto indexed = [] { return Writer({3, 1}, 8, 1, 1); };
    EXPECT_THAT(pixels_of(indexed().palette({red, green, blue}).layer().cel({}, {3, 1}, indexes)),
                ElementsAre(red, clear, blue));
    EXPECT_THAT(pixels_of(indexed().palette({red, green, blue}).layer({.flags = 9}).cel({}, {3, 1}, indexes)),
                ElementsAre(red, green, blue));
    for (const auto& [chunk, full] : {std::pair{0x04, 255}, {0x11, 63}}) {
        const std::string old = little_endian(1, {1, 0, 0, 3, full, 0, 0, 0, 0, 0, 0, 0, full});
        EXPECT_THAT(pixels_of(indexed().chunk(chunk, old).layer().cel({}, {3, 1}, indexes)),
                    ElementsAre(red, clear, blue));
    }
}

TEST_F(AsepriteFile, ALinkedCelTakesThePaletteOfItsOwnFrame) {
    Writer writer({1, 1}, 8);
    writer.palette({clear, red}).layer().cel({}, {1, 1}, "\x01").frame().link({}, 0);
    writer.frame().palette({clear, blue}).link({}, 0).frame();
    EXPECT_THAT(corners_of(art_of(writer)["hero"]), ElementsAre(red, red, blue, clear));
}

TEST_F(AsepriteFile, ShowsOnlyWhatAnExportWould) {
    Writer writer({4, 1});
    writer.layer({.flags = 0}).layer({.flags = 65}).layer({.flags = 0, .type = 1}).layer({.depth = 1}).layer();
    writer.dot({0, {0, 0}}, red).dot({1, {1, 0}}, red).dot({3, {2, 0}}, red).dot({4, {3, 0}}, red);
    EXPECT_THAT(pixels_of(writer), ElementsAre(clear, clear, clear, red));
}

TEST_F(AsepriteFile, StacksLayersByTheirOpacityAndZIndex) {
    EXPECT_THAT(pixels_of(Writer({1, 1}).layer({.opacity = 128}).dot({.opacity = 128}, red)),
                ElementsAre(Color{255, 0, 0, 64}));
    EXPECT_THAT(pixels_of(Writer({1, 1}).layer().layer().dot({1}, blue).dot({0}, red)), ElementsAre(blue));
    EXPECT_THAT(pixels_of(Writer({1, 1}).layer().layer().dot({.z_index = 1}, red).dot({1}, blue)), ElementsAre(red));
}

TEST_F(AsepriteFile, AGroupFadesAsOneOnlyIfTheFileSaysSo) {
    for (const auto& [flags, alpha] : {std::pair{1, 255}, {3, 100}}) {
        Writer writer({1, 1}, 32, flags);
        writer.layer({.type = 1, .opacity = 100}).layer({.depth = 1}).layer({.depth = 1}).dot({1}, red).dot({2}, blue);
        EXPECT_THAT(pixels_of(writer), ElementsAre(Color{0, 0, 255, static_cast<std::uint8_t>(alpha)}));
    }
}

TEST_F(AsepriteFile, BlendsAsTheFormulasSay) {
    // The red channel of (200, 100, 50) under (60, 120, 180), for each mode in the format's order.
    constexpr std::array expected{60,  47,  213, 171, 60, 200, 255, 21,  94, 177,
                                  140, 166, 64,  184, 76, 184, 255, 140, 255};
    for (int blend = 0; blend < std::ssize(expected); ++blend) {
        Writer writer({2, 1});
        writer.layer().layer({.blend = blend}).dot({0}, {200, 100, 50});
        const Pixels pixels = pixels_of(writer.cel({1}, {2, 1}, rgba({{60, 120, 180}, green})));
        EXPECT_NEAR(pixels[0].r, expected[blend], 1) << blend;
        EXPECT_EQ(pixels[1], green) << "over nothing, every mode is Normal";
    }
}

TEST_F(AsepriteFile, DrawsTilemapsWithTheirFlips) {
    Writer writer({2, 2});
    writer.layer({.type = 2}).tileset({2, 2}, 2, rgba({red, red, red, red, red, green, blue, clear}));
    const auto drawn = [&](std::int64_t tile) {
        return pixels_of(Writer(writer).tiles({0, {-2, 0}}, {2, 1}, {0, tile}));
    };
    EXPECT_THAT(drawn(0), ElementsAre(clear, clear, clear, clear));
    EXPECT_THAT(drawn(1), ElementsAre(red, green, blue, clear));
    EXPECT_THAT(drawn(1 | Writer::flip_x), ElementsAre(green, red, clear, blue));
    EXPECT_THAT(drawn(1 | Writer::flip_y), ElementsAre(blue, clear, red, green));
    EXPECT_THAT(drawn(1 | Writer::flip_x | Writer::flip_diagonal), ElementsAre(blue, red, clear, green));
    EXPECT_THAT(drawn(7), ElementsAre(clear, clear, clear, clear));
    EXPECT_THAT(notes, ElementsAre(HasSubstr("hero.aseprite: frame 1, layer \"Layer\": its tileset has no tile 7")));
}

TEST_F(AsepriteFile, TagsKeepTheirDirectionsRepeatsAndTwins) {
    const Art art = art_of(traffic_light().tag("go", 0, 2, 2).tag("go", 1, 2, 1, 2));
    EXPECT_THAT(corners_of(art["hero/go"]), ElementsAre(red, green, blue, green));
    EXPECT_THAT(corners_of(art["hero/go 2"]), ElementsAre(blue, green, blue, green));
    EXPECT_EQ(art["hero/go 2"].duration(0), 300);
    EXPECT_EQ(art["hero/go 2"].slices().frame_at_time(5000), 3);
    EXPECT_THAT(notes, ElementsAre(HasSubstr("so this one is \"go 2\"")));
}

TEST_F(AsepriteFile, SlicesFollowTheTimelineIntoEachTag) {
    Writer writer = traffic_light();
    writer.tag("back", 0, 2, 1).slice("blade", {{1, {2, 3}, {4, 5}}, {2}}).user_data("damage 3");
    const Slices slices = art_of(writer)["hero/back"].slices();
    EXPECT_EQ(slices.find("blade", 0), std::nullopt);
    EXPECT_EQ(slices.find("blade", 1), (Slice{{2, 3, 4, 5}}));
    EXPECT_EQ(slices.find("blade", 2), std::nullopt);
    EXPECT_EQ(slices.user_data("blade"), "damage 3");
    EXPECT_THAT(error_of([&] { return slices.find("blad"); }), HasSubstr("did you mean \"blade\""));
}

TEST_F(AsepriteFile, AHitboxLiesOnThePixelsThatAreDrawn) {
    Writer writer({8, 8});
    writer.layer().cel({0, {5, 2}}, {2, 1}, rgba({red, red})).slice("blade", {{0, {5, 2}, {2, 1}}});
    const Sheet sheet = art_of(writer.slice("body", {{0, {1, 1}, {4, 7}, {2, 7}}}, true))["hero"];
    EXPECT_EQ(sheet.slices().pivot(), (Vec2{3, 8}));
    for (const bool flip : {false, true}) {
        Canvas drawn({20, 20});
        drawn.draw(sheet, {10, 12}, {.flip_x = flip, .pivot = sheet.slices().pivot()});
        Canvas boxed({20, 20});
        boxed.fill(sheet.slices().hitbox("blade", 0, {10, 12}, flip).value(), red);
        EXPECT_EQ(drawn.image(), boxed.image());
    }
}

TEST_F(AsepriteFile, ASliceIsASheetTooAndKnowsItsBorder) {
    Random random(2);
    std::string bytes;
    for (int i = 0; i < 64; ++i) bytes += rgba({rgb(random.below(1 << 24))});
    const Art art =
        art_of(Writer({8, 8}).layer().cel({}, {8, 8}, bytes).slice("panel", {{0, {1, 2}, {6, 6}}}, false, 3));
    EXPECT_EQ(art["hero#panel"][0].image(), cropped(art["hero"][0].image(), {1, 2}, {6, 6}));
    Canvas marked({20, 20}, &art);
    marked.nine_slice("hero#panel", {0, 0, 20, 20});
    Canvas given({20, 20});
    given.nine_slice(art["hero#panel"][0], {0, 0, 20, 20}, {.border = {3, 3, 1, 1}});
    EXPECT_EQ(marked.image(), given.image());
}

TEST_F(AsepriteFile, MakesASheetOfAnOverhangingSliceButNotOfAVastOne) {
    const Art art = art_of(Writer({4, 4})
                               .layer()
                               .dot({}, red)
                               .slice("near", {{0, {-2, -2}, {12, 8}}})
                               .slice("vast", {{0, {}, {4, 9000}}}));
    EXPECT_EQ(art["hero#near"].size(), (Size{12, 8}));
    EXPECT_EQ((art["hero#near"][0].image()[{2, 2}]), red);
    EXPECT_THAT(error_of([&] { return art["hero#vast"]; }), HasSubstr("\"vast\" is more than three times as wide"));
    EXPECT_EQ(art["hero"].slices().find("vast").value_or(Slice{}).bounds, (Rect{0, 0, 4, 9000}));
}

TEST_F(AsepriteFile, LeavesItsNameToAnExportBesideIt) {
    const std::string png = encode_png(Image({2, 1}, colors::pink));
    const File json{"hero.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 9,
        "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {}})"};
    using Folder = std::vector<File>;
    for (const Folder& beside : {Folder{{"hero.png", png}}, {{"hero.1x1.png", png}}, {json, {"hero.png", png}}}) {
        const Art art = art_of(traffic_light().tag("go", 1, 1), beside);
        EXPECT_EQ(corners_of(art["hero"])[0], colors::pink);
        EXPECT_THAT(corners_of(art["hero.aseprite/go"]), ElementsAre(green));
        EXPECT_THAT(art.notes(), ElementsAre(HasSubstr("hero.aseprite: another file gives the sheet \"hero\"")));

        const Scratch scratch;
        for (const File& file : beside) scratch.write(file.name, file.bytes);
        ImportReport report;
        static_cast<void>(import_file(scratch.write("other.aseprite", traffic_light().file()), report));
        EXPECT_THAT(report.notes, ElementsAre());
        static_cast<void>(import_file(scratch.write("hero.aseprite", traffic_light().file()), report));
        EXPECT_THAT(report.notes, ElementsAre(HasSubstr("the sheet \"hero\" comes from hero.")));
    }
}

TEST_F(AsepriteFile, ItsFramesCanBeNamedInAnArtFile) {
    const Art art = art_of(traffic_light().tag("go", 0, 0), {{"names.art", "frames hero stop go 2"}});
    EXPECT_THAT(corners_of(art["hero/go"]), ElementsAre(green, blue));
    EXPECT_THAT(corners_of(art["hero.aseprite/go"]), ElementsAre(red));
}

TEST_F(AsepriteFile, AFaultReachesOnlyWhoeverAsksForTheSheet) {
    const std::string message = error_of([&] { imported(Writer({9000, 1})); });
    EXPECT_THAT(message, HasSubstr("hero.aseprite: byte 12: the sprite is 9000 x 1"));
    const Scratch scratch;
    ImportReport report;
    const std::string data = import_file(scratch.write("hero.aseprite", Writer({9000, 1}).file()), report);
    EXPECT_THAT(report.notes, ElementsAre(HasSubstr(message)));
    const Art art(std::array{File{"hero.aseprite", data}, File{"a.art", "sheet dot\nW"}});
    EXPECT_THAT(art.names(), ElementsAre("dot"));
    EXPECT_THAT(art.sheet_faults(), ElementsAre(message));
    for (const char* name : {"hero", "hero/run", "hero#panel"}) EXPECT_EQ(error_of([&] { return art[name]; }), message);
}

TEST_F(AsepriteFile, RefusesWhatIsCutShortOrTooLarge) {
    for (const std::string& whole : aseprite_samples()) {
        for (std::size_t length = 0; length < whole.size(); ++length) {
            ASSERT_THAT(error_of([&] {
                            return plan_aseprite({"a.ase", whole.substr(0, length)}, notes).encode();
                        }),
                        HasSubstr("a.ase: byte "));
        }
    }
    EXPECT_THAT(error_of([&] { imported(Writer({8192, 8192}).frame()); }), HasSubstr("more than 67108864 pixels"));
    EXPECT_THAT(error_of([&] {
                    imported(Writer({1, 1}).layer().cel({}, {60'000, 60'000}, ""));
                }),
                HasSubstr("frame 1, layer \"Layer\": has more than"));
}

TEST_F(AsepriteFile, NamesWhatItPassesOver) {
    imported(Writer({1, 1}).layer({.blend = 40}).user_data("a").user_data("b").chunk(0x3000, "").tag("long", 0, 5));
    EXPECT_THAT(notes, ElementsAre(HasSubstr("blend mode 40"), HasSubstr("user data"), HasSubstr("0x3000"),
                                   HasSubstr("tag \"long\": reaches outside")));
}

}  // namespace
}  // namespace upright::testing

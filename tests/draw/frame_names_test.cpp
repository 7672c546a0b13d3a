#include <gtest/gtest.h>

#include <upright/draw/art.hpp>

#include "support/errors.hpp"

namespace upright::testing {
namespace {

/// Frames of one pixel, in two rows of three. Each is as red as its number, counted from 1, and the last is clear.
std::string hero_png() {
    Image image({3, 2}, colors::clear);
    for (int frame = 0; frame < 5; ++frame) image[{frame % 3, frame / 3}] = rgb((frame + 1) << 16);
    return encode_png(image);
}

Art read(std::string_view names) {
    const std::string png = hero_png();
    return Art(std::array{File{"a.art", names}, File{"hero.1x1.png", png}});
}

std::vector<int> numbers(const Sheet& sheet) {
    std::vector<int> found(sheet.count());
    for (int frame = 0; frame < sheet.count(); ++frame) found[frame] = sheet[frame].image()[{0, 0}].r;
    return found;
}

std::string fault(std::string_view names) {
    return error_of([&] { read(names); });
}

TEST(FrameNames, CutASheetInOrderAndKeepTheWhole) {
    const Art art = read("frames hero stand\n  run 2  # Left, right.\n\n  air/up air/down\n");
    EXPECT_EQ(art.names(),
              (std::vector<std::string_view>{"hero", "hero/air/down", "hero/air/up", "hero/run", "hero/stand"}));
    EXPECT_EQ(numbers(art["hero"]), (std::vector{1, 2, 3, 4, 5, 0}));
    EXPECT_EQ(numbers(art["hero/stand"]), std::vector{1});
    EXPECT_EQ(numbers(art["hero/run"]), (std::vector{2, 3}));
    EXPECT_EQ(numbers(art["hero/air/down"]), std::vector{5});
}

TEST(FrameNames, MayNameTheClearFramesAtTheEnd) { EXPECT_EQ(read("frames hero all 6")["hero/all"].count(), 6); }

TEST(FrameNames, MixWithTypedSheetsAndNameThemToo) {
    const Art art = read("sheet dot\nW k\nframes lamp\noff on\nsheet lamp\nk Y\nframes dot\nwhite black\n");
    EXPECT_EQ((art["lamp/on"][0].image()[{0, 0}]), colors::yellow);
    EXPECT_EQ((art["dot/black"][0].image()[{0, 0}]), colors::black);
}

TEST(FrameNames, ReadAFileSavedOnWindows) {
    EXPECT_EQ(numbers(read("\xef\xbb\xbf"
                           "FRAMES hero\r\n\tstand\t1\r\n\trun\t4 \r\n")["hero/run"]),
              (std::vector{2, 3, 4, 5}));
}

TEST(FrameNames, FaultsGiveTheirPlaceAndCause) {
    EXPECT_EQ(fault("frames hero\nstand\nrun 3"), "a.art:1:8: the names stop at frame 4, but \"hero\" has 5");
    EXPECT_EQ(fault("frames hero\nstand\nrun 6"), "a.art:3:1: the names reach frame 7 here, but \"hero\" has only 6");
    EXPECT_EQ(fault("frames hero\nrun 2\nrun 3"), "a.art:3:1: there is a sheet named \"hero/run\" already");
    EXPECT_TRUE(fault("\nframes heor all 5").starts_with("a.art:2:8: unknown sheet \"heor\"; did you mean \"hero\"?"));
    EXPECT_EQ(fault("frames hero.1x1.png all 5"), "a.art:1:8: give the sheet's name, without its size or \".png\"");
    EXPECT_EQ(fault("frames"), "a.art:1:1: expected the name of a sheet after \"frames\"");
    EXPECT_EQ(fault("frames hero\n5 run"), "a.art:2:1: expected a name before the count \"5\"");
    EXPECT_EQ(fault("frames hero\nrun 0"), "a.art:2:5: expected a whole number from 1 to 65536, but found \"0\"");
    EXPECT_EQ(fault("frames hero\nstand, run 4"),
              "a.art:2:6: a name cannot hold \",\"; put spaces between names, counts and comments");
    EXPECT_EQ(error_of([] { return pixel_art("sheet dot\nW\nframes dot one"); }),
              "pixel_art:3:8: frames can be named only in an .art file");
}

}  // namespace
}  // namespace upright::testing

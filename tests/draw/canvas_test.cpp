#include <gtest/gtest.h>

#include <upright/draw.hpp>
#include <upright/math.hpp>
#include <upright/text/catalogue.hpp>

#include "support/errors.hpp"

namespace upright {
namespace {

using testing::error_of;

/// '#' where anything is drawn, with '/' after each row.
std::string drawn(Size size, const std::function<void(Canvas&)>& draw) {
    Canvas canvas(size);
    const Color blank = canvas.pixel({});
    draw(canvas);
    std::string picture;
    for (const Cell cell : Cells(size)) {
        picture += canvas.pixel(cell) == blank ? '.' : '#';
        if (cell.x == size.w - 1) picture += '/';
    }
    return picture;
}

TEST(Canvas, ShapesCoverThePixelsWhoseCentresTheyHold) {
    EXPECT_EQ(drawn({4, 3}, [](Canvas& c) { c.fill(Rect{0.6, 0.4, 2, 1.2}, colors::red); }), ".##./.##./..../");
    EXPECT_EQ(drawn({4, 3}, [](Canvas& c) { c.outline(Rect{0, 0, 4, 3}, colors::red); }), "####/#..#/####/");
    EXPECT_EQ(drawn({4, 4}, [](Canvas& c) { c.fill(Oval{{0, 0, 4, 4}}, colors::red); }), ".##./####/####/.##./");
    EXPECT_EQ(drawn({3, 3}, [](Canvas& c) { c.line({0, 0}, {2, 2}, colors::red); }), "#../.#./..#/");
    const std::array<Vec2, 3> wedge{{{0, 0}, {4, 0}, {0, 2}}};
    EXPECT_EQ(drawn({4, 2}, [&](Canvas& c) { c.fill(wedge, colors::red); }), "###./#.../");
}

TEST(Canvas, ACombOfManyTeethIsFilledAndClipped) {
    std::vector<Vec2> comb{{130, 3}, {-10, 3}};
    for (int x = -10; x < 130; x += 4) comb.insert(comb.end(), {{x, 0}, {x + 3, 0}, {x + 3, 1}, {x + 4, 1}});
    std::string teeth;
    while (teeth.size() < 100) teeth += "#.##";
    EXPECT_EQ(drawn({100, 2}, [&](Canvas& c) { c.fill(comb, colors::red); }),
              teeth + "/" + std::string(100, '#') + "/");
}

TEST(Canvas, ScopesMoveAndClipUntilTheyEnd) {
    const auto draw = [](Canvas& canvas) {
        canvas.set_camera({10, 0});
        {
            const auto clip = canvas.clipped({10, 0, 2, 1});
            const auto shift = canvas.shifted({1, 0});
            canvas.fill(Rect{10, 0, 9, 9}, colors::red);
        }
        canvas.dot({13, 1}, colors::red);
    };
    EXPECT_EQ(drawn({4, 2}, draw), ".#../...#/");
}

TEST(Canvas, AnyNumberIsSafe) {
    Canvas canvas({40, 30});
    const Sheet dot = pixel_art("WW\nW.");
    const std::uint64_t blank = canvas.hash();
    for (const float wild : {NAN, INFINITY, -INFINITY, 3e38f, -3e38f}) {
        canvas.draw(dot, {wild, 5});
        canvas.draw(dot, {5, wild}, {.rotation = degrees(30)});
        canvas.draw(dot, {5, 5}, {.scale = {wild, 1}});
        canvas.fill(Circle{{wild, 5}, 4}, colors::red);
        canvas.line({wild, -9}, {5, -9}, colors::red);
        canvas.glow({{5, wild}, 9}, colors::red);
        canvas.text("a", {wild, wild});
    }
    EXPECT_EQ(canvas.hash(), blank);
}

TEST(Text, IsMeasuredAlignedAndWrapped) {
    Canvas canvas({100, 20});
    const int width = canvas.measure("得分 ab").w;
    canvas.text("得分 ab", {90, 2}, {.align = Align::right});
    Canvas other({100, 20});
    other.text("得分 ab", {90 - width, 2});
    EXPECT_EQ(canvas.hash(), other.hash());
    EXPECT_EQ(canvas.measure("得分 ab", {.scale = 3}).w, 3 * width);
    EXPECT_EQ(canvas.measure("one two", {.wrap = 25}), canvas.measure("one\ntwo"));
}

TEST(Text, TranslationsFallBackOnEnglish) {
    Catalogue words;
    words.add({"zh.po",
               "\xef\xbb\xbfmsgid \"Score {}\"\r\nmsgstr \"得分 {}\"\r\n\r\nmsgid \"Lives {}\"\nmsgstr \"{} {}\"\n"});
    Canvas canvas({1, 1}, nullptr, &words);
    EXPECT_EQ(canvas.tr("Score {}", 5), "得分 5");
    EXPECT_EQ(canvas.tr("Lives {}", 5), "Lives 5");
    EXPECT_EQ(canvas.tr("Other"), "Other");
}

TEST(Sheets, AnimationsLoopPlayOnceAndTurnBack) {
    const auto frames = [](Playback playback) {
        std::string order;
        for (int age = 0; age < 12; age += 2) order += std::to_string(Animation{2, 1, 3, playback}.frame(age));
        return order;
    };
    EXPECT_EQ(frames(Playback::loop), "123123");
    EXPECT_EQ(frames(Playback::once), "123333");
    EXPECT_EQ(frames(Playback::ping_pong), "123212");
    EXPECT_EQ(pixel_art("....\n.RR.\n..R.")[0].tight_bounds(), Rect(1, 1, 2, 2));
}

TEST(Sheets, FaultsNameTheirPlaceAndTheNearestName) {
    const auto art = [](std::string_view text) { return Art(std::array{File{"a.art", text}}); };
    EXPECT_NE(error_of([&] { art("sheet ship\nWW\nW?\n"); }).find("a.art:3:2"), std::string::npos);
    EXPECT_NE(error_of([&] { static_cast<void>(art("sheet ship\nW")["shp"]); }).find("did you mean \"ship\""),
              std::string::npos);
    EXPECT_EQ(art("\xef\xbb\xbfSHEET ship Mirror\r\n\tW.  \r\n")["ship"].size(), (Size{4, 1}));
}

TEST(Sprites, GiveBackTheirImage) {
    for (const Color color : {colors::red, colors::red.with_alpha(0.3f)}) {
        Image image({5, 4}, colors::clear);
        image[{1, 1}] = color;
        image[{3, 2}] = colors::sky;
        EXPECT_EQ(Sprite(image).image(), image);
    }
}

TEST(Images, SurviveAPng) {
    Image image({3, 2}, colors::clear);
    image[{1, 1}] = colors::teal.with_alpha(0.5f);
    const std::string png = encode_png(image);
    EXPECT_TRUE(decode_png({"a.png", png}) == image);
    EXPECT_THROW(static_cast<void>(decode_png({"a.png", std::string_view(png).substr(0, 40)})), Error);
}

TEST(Present, KeepsPixelsEvenAndTheShape) {
    EXPECT_EQ(fit({640, 360}, {1920, 1200}), (Fit{{0, 60}, {1920, 1080}}));
    const Fit odd = fit({640, 360}, {1100, 900});
    EXPECT_EQ(odd.size.w, 1100);
    EXPECT_NEAR(odd.size.h, 1100 * 9 / 16.0, 1);
}

}  // namespace
}  // namespace upright

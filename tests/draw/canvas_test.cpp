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

TEST(Canvas, ATranslucentOutlineOrPolylineIsEven) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<Vec2> points(random.between(1, 7));
        for (Vec2& point : points) point = Vec2(cell_of(random.inside({-20, -20, 320, 120}))) / 2;
        const PolylineStyle style{random.between(1, 9), static_cast<LineJoint>(random.below(3)),
                                  static_cast<LineCap>(random.below(3)), random.one_in(2)};
        const auto with = [&](Color color) {
            Canvas canvas({140, 40});
            if (trial % 2 == 0) canvas.outline(points, color, style.thickness);
            if (trial % 2 == 1) canvas.polyline(points, color, style);
            return canvas.image();
        };
        ASSERT_TRUE(with({255, 255, 255, 128}) == with(rgb(0x808080))) << "trial " << trial;
    }
}

TEST(Canvas, PolylinesHaveJointsAndCaps) {
    const auto corner = [](LineJoint joint, LineCap cap) {
        const std::array<Vec2, 3> points{{{2, 2}, {6, 2}, {6, 5}}};
        return drawn({8, 7}, [&](Canvas& c) { c.polyline(points, colors::red, {4, joint, cap}); });
    };
    EXPECT_EQ(corner(LineJoint::miter, LineCap::butt),
              "..######/..######/..######/..######/....####/......../......../");
    EXPECT_EQ(corner(LineJoint::round, LineCap::round),
              ".######./########/########/.#######/....####/....####/.....##./");
    EXPECT_EQ(corner(LineJoint::bevel, LineCap::square),
              "#######./########/########/########/....####/....####/....####/");
}

TEST(Canvas, SlicesAddUpToTheirCircle) {
    Random random(2);
    const Color color = colors::red.with_alpha(0.5f);
    for (int trial = 0; trial < 100; ++trial) {
        const Circle circle{Vec2(cell_of(random.inside({20, 20, 20, 20}))) / 2, random.between(1.f, 20.f)};
        const Angle start = degrees(15 * random.between(-30, 30));
        const Angle cut = start + degrees(15 * random.between(0, 24));
        const int thickness = random.between(0, 4);
        Canvas whole({30, 30});
        Canvas parts({30, 30});
        if (thickness == 0) whole.fill(circle, color);
        whole.outline(circle, color, thickness);
        for (const Angle end : {start, start + degrees(360)}) {
            if (thickness == 0) parts.pie(circle, cut, end, color);
            parts.arc(circle, cut, end, color, thickness);
        }
        ASSERT_EQ(parts.hash(), whole.hash()) << "trial " << trial;
    }
}

TEST(Canvas, NineSlicesStretchTileAndLoseTheirInsideWhenSmall) {
    const Sprite panel = pixel_art("WWW.WW\nW....W\nW.W..W\nW....W\nWWWWWW")[0];
    const auto sliced = [&](Size size, const NineSliceStyle& style) {
        return drawn(size, [&](Canvas& c) { c.nine_slice(panel, Rect(size), style); });
    };
    EXPECT_EQ(sliced({8, 5}, {.border = 2}), "####..##/#......#/#.##...#/#......#/########/");
    EXPECT_EQ(sliced({8, 6}, {.border = 2, .tiled = true}), "###.#.##/#......#/#.#.#..#/#.#.#..#/#......#/########/");
    EXPECT_EQ(sliced({3, 3}, {.border = 2}), "###/#.#/###/");
    EXPECT_EQ(sliced({5, 5}, {.border = {2, 2, 2, 2}, .scale = 2}), "#####/#####/##.##/#####/#####/");
    EXPECT_EQ(sliced({6, 5}, {}), drawn({6, 5}, [&](Canvas& c) { c.draw(panel, {0, 0}); }));
}

TEST(Sprites, KeepTheirSizeAfterQuarterTurns) {
    for (const Cell sides : Cells({4, 4})) {
        const Size size{sides.x + 1, sides.y + 1};
        const Sprite sprite(Image(size, colors::red));
        for (int trial = 0; trial < 7 * 4 * 2; ++trial) {
            const int scale = 1 + trial % 7;
            const Style style{.flip_x = trial >= 28, .scale = scale, .rotation = degrees(90 * (trial / 7))};
            Canvas canvas({48, 48});
            canvas.draw(sprite, {15, 15}, style);
            ASSERT_EQ(std::ranges::count(canvas.image(), colors::red), size.area() * scale * scale)
                << size.w << " x " << size.h << ", trial " << trial;
        }
    }
}

TEST(Sprites, KeepTheirSizeWhenStretchedFar) {
    const Sprite pixel(Image({1, 1}, colors::red));
    for (int width = 100; width < 1900; width += 37) {
        Canvas canvas({2000, 1});
        canvas.draw(pixel, {9, 0}, {.scale = {width, 1}});
        ASSERT_EQ(std::ranges::count(canvas.image(), colors::red), width);
    }
}

TEST(Sprites, AStyleChoosesAFrameAndAPivotInParts) {
    const std::vector<File> files{{"a.art", "sheet two ms 40\nww kk\nww kw\nww wk\nww kk"}};
    const Art art(files);
    EXPECT_EQ(art["two"].duration(1), 40);
    Canvas named({16, 16}, &art);
    Canvas plain({16, 16});
    named.draw("two", {8, 12}, {.scale = 2, .pivot = pivot_at(0.5f, 1), .frame = 3});
    plain.draw(art["two"][1], {6, 4}, {.scale = 2});
    EXPECT_EQ(named.hash(), plain.hash());
}

TEST(Sprites, TilesFillTheirAreaWithoutGapsAtAnyZoom) {
    const Sprite white(Image({5, 3}, colors::white));
    Random random(4);
    for (int round = 0; round < 200; ++round) {
        Canvas canvas({48, 32});
        canvas.set_camera(Camera2D{.target = random.inside({-900, -900, 1800, 1800}),
                                   .zoom = round % 4 == 0 ? 1 : random.between(0.4f, 4)});
        canvas.tile(white, canvas.visible().grown(3), random.inside({-50, -50, 100, 100}));
        for (const Cell cell : Cells(canvas.size())) ASSERT_EQ(canvas.pixel(cell), colors::white) << round;
    }
    Canvas canvas({48, 32});
    canvas.tile(white, {4, 4, 7, 7});
    canvas.tile(white, {0, 0, NAN, 1e30f}, {INFINITY, 0});
    EXPECT_EQ(canvas.pixel({10, 10}), colors::white);
    EXPECT_EQ(canvas.pixel({11, 10}), rgb(0));
}

TEST(Sprites, TurnFlipAndGrowAboutTheirPivot) {
    const auto placed = [](const Style& style) {
        return drawn({4, 4}, [&](Canvas& c) { c.draw(pixel_art("WW\nW."), {2, 2}, style); });
    };
    EXPECT_EQ(placed({.pivot = {0, 2}}), "..##/..#./..../..../");
    EXPECT_EQ(placed({.flip_x = true, .pivot = {0, 2}}), "##../.#../..../..../");
    EXPECT_EQ(placed({.rotation = degrees(90), .pivot = {0, 2}}), "..../..../..##/...#/");
    EXPECT_EQ(placed({.scale = 2, .pivot = {1, 1}}), "####/####/##../##../");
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

// A game's own fonts, text that is revealed, and particles from sheets.
#include <gtest/gtest.h>

#include <thread>
#include <upright/draw.hpp>
#include <upright/math.hpp>

#include "draw/fonts.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

namespace upright {
namespace {

using namespace testing;

constexpr Color pure_white = rgb(0xffffff);
constexpr std::string_view grid = "sheet f\n... ... ...\nWW. W.. ...\nWW. W.. W..\nWW. W.. W..\n... ... W..\n";

Art art_with(std::string_view name, std::string_view bytes, const std::string& page = bmfont_page()) {
    return Art(std::array{File{name, bytes}, File{"a.png", page}, File{"b.png", page}});
}

/// Each has the font "f".
std::vector<Art> every_kind() {
    std::vector<Art> kinds;
    for (const FontKind kind : {FontKind::kern_table, FontKind::gpos_table, FontKind::cff}) {
        kinds.push_back(art_with("f.ttf", truetype_font(kind)));
    }
    for (const std::string& form : bmfont_forms()) kinds.push_back(art_with("f.fnt", form));
    return kinds;
}

/// '#' for white, 'r' for red, 'b' for blue and '?' for any other ink, with '/' after each row.
std::string drawn(const Art& art, Size size, std::string_view text, const TextStyle& style, Vec2 at = {}) {
    Canvas canvas(size, &art);
    canvas.text(text, at, style);
    std::string picture;
    for (const Cell cell : Cells(size)) {
        const std::array known{rgb(0), colors::white, colors::red, colors::blue};
        picture += ".#rb?"[std::ranges::find(known, canvas.pixel(cell)) - known.begin()];
        if (cell.x == size.w - 1) picture += '/';
    }
    return picture;
}

Color first_ink(const Art& art, const TextStyle& style = {.font = "f"}) {
    Canvas canvas({4, 4}, &art);
    canvas.clear(colors::blue);
    canvas.text("H", {}, style);
    return canvas.pixel({0, 1});
}

TEST(Fonts, EveryKindOfFileGivesTheSameLettersAndKerning) {
    for (const Art& art : every_kind()) {
        EXPECT_EQ(drawn(art, {7, 5}, "HIJ", {.font = "f"}), "......./###..../###..#./###..#./.....#./");
        const Canvas canvas({1, 1}, &art);
        EXPECT_EQ(canvas.measure("HIJ", {.font = "f"}), (Size{8, 5}));
        EXPECT_EQ(canvas.measure("IH\nI", {.font = std::string("f"), .size = 16}), (Size{12, 21}));
        EXPECT_EQ(drawn(art, {16, 10}, "HIJ", {.font = "f", .size = 16}),
                  drawn(art, {16, 10}, "HIJ", {.scale = 2, .font = "f"}));
    }
}

TEST(Fonts, TakeEveryStyle) {
    for (const Art& art : every_kind()) {
        EXPECT_EQ(drawn(art, {4, 6}, "I", {.font = "f", .shadow = colors::blue, .outline = colors::red}, {1, 0}),
                  "rrr./r#rb/r#rb/r#rb/rrrb/.bbb/");
        EXPECT_EQ(drawn(art, {1, 4}, "I", {.color = colors::red, .font = "f", .fade_to = colors::blue}), "./r/?/b/");
        EXPECT_EQ(drawn(art, {4, 2}, "I", {.align = Align::right, .font = "f"}, {4, 0}), "..../.#../");
        EXPECT_EQ(drawn(art, {9, 12}, "II HH", {.font = "f", .wrap = 9}), drawn(art, {9, 12}, "II\nHH", {.font = "f"}));
        EXPECT_NE(drawn(art, {9, 9}, "HJ", {.font = "f", .size = 11}).find('?'), std::string::npos);
        EXPECT_EQ(drawn(art, {9, 9}, "HJ", {.font = "f", .size = 11, .crisp = true}).find('?'), std::string::npos);
        EXPECT_EQ(first_ink(art, {.color = rgb(0xff00ff), .font = "f", .blend = Blend::multiply}), rgb(0x3b00f0));
    }
}

TEST(Fonts, OverlappingOutlinesStayEven) {
    const Art art = art_with("f.ttf", truetype_font());
    Canvas canvas({9, 5}, &art);
    canvas.text("HH", {1, 0}, {.font = "f", .outline = pure_white.with_alpha(0.5f)});
    EXPECT_EQ(canvas.pixel({0, 2}), rgb(0x808080));
    EXPECT_EQ(canvas.pixel({3, 2}), rgb(0x808080));
}

TEST(Fonts, BorrowWhatTheyLackFromTheBuiltInFont) {
    for (const Art& art : every_kind()) {
        EXPECT_EQ(drawn(art, {30, 30}, "得分\nab", {.font = "f"}, {0, 4}),
                  drawn(art, {30, 30}, "得分\nab", {}, {0, 1}));
    }
}

TEST(Fonts, BmfontChannelsAndColours) {
    const std::string text = bmfont_forms()[0];
    EXPECT_EQ(first_ink(art_with("f.fnt", text, bmfont_page(pure_white, rgb(0)))), colors::white);
    const Color faint{128, 128, 128, 128};
    EXPECT_EQ(first_ink(art_with("f.fnt", text, bmfont_page(faint))),
              first_ink(art_with("f.fnt", text, bmfont_page({255, 255, 255, 128}))));
    const auto packed = [&](int channel, int holds, Color ink) {
        std::string font = text;
        font.replace(font.find("chnl=15"), 7, "chnl=" + std::to_string(channel));
        font.insert(font.find("pages=2"), "packed=1 alphaChnl=" + std::to_string(holds) + " ");
        return first_ink(art_with("f.fnt", font, bmfont_page(ink)), {.color = pure_white, .font = "f"});
    };
    EXPECT_EQ(packed(2, 0, {0, 255, 0, 0}), pure_white);
    EXPECT_EQ(packed(4, 0, {0, 255, 0, 0}), colors::blue);
    // This is the outline, which is black.
    EXPECT_EQ(packed(1, 2, {0, 0, 128, 255}), rgb(0x010101));
}

TEST(Fonts, AreCutFromSheets) {
    const auto picture = [](std::string_view block, std::string_view text) {
        return drawn(art_with("f.art", std::string(grid) + std::string(block)), {8, 3}, text, {.font = "f"});
    };
    EXPECT_EQ(picture("font f \"HIJ\"", "HIJ"), "......../##.#..../##.#.#../");
    EXPECT_EQ(picture("font f fixed start 72", "IIJ"), "......../#..#..../#..#..#./");
    EXPECT_EQ(picture("font f gap 0 space 3 any-case\n  \"Ж#\"  # Two.\n\n\"\"\"", "ж# \""),
              "......../###...../###...#./");
    const Art colored = art_with("f.art", "sheet s\nRR.\nRB.\nfont f from s \"H\"");
    EXPECT_EQ(drawn(colored, {2, 2}, "H", {.font = "f"}), "rr/rb/");
    EXPECT_EQ(first_ink(art_with("f.art", "font f from a \"H\"", bmfont_page(rgb(0), rgb(0xff00ff)))), colors::white);
}

TEST(Fonts, TheWordFontIsStillARowAndAFramesName) {
    const Art art = art_with("f.art", "sheet s\nfont font\nfont font\nframes s\nfont other\n");
    EXPECT_EQ(art["s/font"].size(), (Size{4, 2}));
    EXPECT_TRUE(art.font_names().empty());
}

TEST(Fonts, FaultsAreNamedAndSpareTheOtherArt) {
    const auto fault = [](std::string_view name, std::string_view bytes) {
        const Art art = art_with(name, bytes);
        EXPECT_NE(art.find("a"), nullptr);
        return error_of([&] { first_ink(art); });
    };
    EXPECT_EQ(fault("f.ttf", "<html>"), "f.ttf: not a TrueType or OpenType font");
    EXPECT_EQ(fault("f.otf", truetype_font().substr(0, 300)), "f.otf: the font is cut short, in its \"kern\" table");
    EXPECT_EQ(fault("f.fnt", "common lineHeight=5\npage id=0 file=c.png"), "f.fnt:2: its page \"c.png\" is missing");
    EXPECT_EQ(fault("f.fnt", "common lineHeight=5\nchar id=1"), "f.fnt:2: \"char\" needs \"xadvance\"");
    EXPECT_TRUE(fault("g.ttf", truetype_font()).starts_with("unknown font \"f\""));
    EXPECT_EQ(error_of([] { art_with("f.art", std::string(grid) + "font f \"HI\""); }),
              "f.art:7:6: the characters stop at frame 2, but \"f\" has a picture in frame 3; a space skips a frame");
}

TEST(Fonts, DamagedFilesGiveLettersOrTheirName) {
    Random random(1);
    std::vector<std::pair<std::string, std::string>> files;
    for (const FontKind kind : {FontKind::kern_table, FontKind::gpos_table, FontKind::cff})
        files.emplace_back("f.ttf", truetype_font(kind));
    for (const std::string& form : bmfont_forms()) files.emplace_back("f.fnt", form);
    const std::string page = bmfont_page();
    for (int round = 0; round < 1800; ++round) {
        auto [name, bytes] = files[round % files.size()];
        for (int i = 0; i < 2; ++i)
            bytes[random.between(0, static_cast<int>(bytes.size()) - 1)] = static_cast<char>(random.between(0, 255));
        const Art art = art_with(name, bytes, page);
        const std::string fault = error_of([&] { drawn(art, {9, 9}, "HIJ", {.font = "f", .outline = colors::red}); });
        EXPECT_TRUE(fault == "no error" || fault.starts_with(name + ":")) << fault;
    }
}

TEST(Fonts, AreSharedByThreadsAndThenAllocateNothing) {
    const Art art = art_with("f.ttf", truetype_font());
    const auto draw = [](Canvas& canvas) {
        canvas.clear(colors::black);
        for (int size = 1; size < 60; ++size)
            canvas.text("HIJ 分", {size, 0}, {.font = "f", .outline = colors::red, .size = size});
    };
    Canvas first({99, 40}, &art);
    Canvas second = first;
    std::thread other([&] { draw(second); });
    draw(first);
    other.join();
    EXPECT_EQ(first.hash(), second.hash());
    EXPECT_EQ(allocations_in([&] { draw(first); }), 0);
}

TEST(Text, LooksTheSameThroughACameraAndAClip) {
    const Art art = art_with("f.ttf", truetype_font());
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        const std::array<FontChoice, 4> fonts{"f", Font::normal, Font::small, Font::bold};
        const auto maybe = [&](Color color) { return random.between(0, 1) == 0 ? color : colors::clear; };
        TextStyle style{.font = fonts[round % 4],
                        .shadow = maybe(colors::blue),
                        .outline = maybe(colors::red),
                        .fade_to = maybe(colors::lime)};
        const Vec2 at{random.between(-12, 20), random.between(-12, 20)};
        Canvas zoomed({48, 48}, &art);
        Canvas scaled = zoomed;
        zoomed.set_camera(Camera2D{.zoom = 3, .anchor = {}});
        zoomed.text("HIJ\ngÉ", at, style);
        style.scale = 3;
        scaled.text("HIJ\ngÉ", at * 3, style);
        ASSERT_EQ(zoomed.hash(), scaled.hash()) << round;
    }
    Canvas turned({5, 5}, &art);
    turned.set_camera(Camera2D{.rotation = {-90}, .anchor = {1, 0}});
    turned.text("I", {}, {.font = "f"});
    for (const Cell cell : Cells({5, 5}))
        EXPECT_EQ(turned.pixel(cell) == colors::white, cell.y == 0 && cell.x >= 1 && cell.x <= 3);
}

TEST(Text, CountsLettersAsTheyAreSeen) {
    EXPECT_EQ(count_letters(""), 0);
    EXPECT_EQ(count_letters("Zoë 得分\r\n"), 7);
    EXPECT_EQ(count_letters("e\u0301\u200b\xff"), 2);
}

TEST(Text, IsRevealedInItsFinalPlaces) {
    const Art art = art_with("f.ttf", truetype_font());
    constexpr std::string_view text = "HI JIH 得分é\nIH HHHH";
    for (const FontChoice& font : {FontChoice("f"), FontChoice(Font::bold)}) {
        const auto shown = [&](TextReveal reveal) {
            return drawn(art, {40, 90}, text, {.align = Align::center, .font = font, .wrap = 30, .reveal = reveal},
                         {20, 5});
        };
        EXPECT_EQ(shown(0).find('#'), std::string::npos);
        EXPECT_EQ(shown(-5), shown(0));
        EXPECT_EQ(shown(count_letters(text)), shown({}));
        EXPECT_EQ(shown({2, 4}), shown(count_letters(text) / 2));
        int steps = 0;
        for (int count = 0; count < count_letters(text); ++count) {
            const std::string before = shown(count);
            const std::string after = shown(count + 1);
            EXPECT_TRUE(std::ranges::equal(before, after, [](char old, char now) { return old == '.' || old == now; }));
            if (before != after) ++steps;
        }
        EXPECT_EQ(steps, 14);
    }
}

TEST(Particles, PlayASheetOverTheirLives) {
    const Art art = art_with("f.art", "sheet bit\nR B\n");
    const auto colors_seen = [&](const Burst& burst) {
        Particles particles;
        particles.add({2.5f, 2.5f}, burst);
        std::vector<Color> seen;
        for (; !particles.empty(); particles.step()) {
            Canvas canvas({5, 5}, &art);
            particles.draw(canvas);
            if (seen.empty() || seen.back() != canvas.pixel({2, 2})) seen.push_back(canvas.pixel({2, 2}));
        }
        std::erase(seen, rgb(0));
        return seen;
    };
    Burst burst{.count = 1, .speed = 0, .sheet = std::string("bit"), .fade = false};
    EXPECT_EQ(colors_seen(burst), (std::vector{colors::red, colors::blue}));
    burst.random_frame = true;
    EXPECT_EQ(colors_seen(burst).size(), 1U);
    burst.color = rgb(0xff0000);
    EXPECT_EQ(colors_seen(burst).at(0).b, 0);
    burst.fade = true;
    EXPECT_GT(colors_seen(burst).size(), 5U);
    EXPECT_TRUE(
        error_of([&] { colors_seen({.sheet = "bat"}); }).starts_with("unknown sheet \"bat\"; did you mean \"bit\""));
    EXPECT_NE(error_of([] { AssetName(std::string(64, 'a')); }), "no error");
}

TEST(Particles, SpritesTurnAndShrink) {
    const Art art = art_with("f.art", "sheet bar\nWWW\n");
    const auto extent = [&](Burst burst, int age) {
        burst.count = 1;
        burst.sheet = "bar";
        burst.life = 100;
        Particles particles;
        particles.add({20, 20}, burst);
        for (int tick = 0; tick < age; ++tick) particles.step();
        Canvas canvas({40, 40}, &art);
        EXPECT_EQ(allocations_in([&] { particles.draw(canvas); }), 0);
        Image image = canvas.image();
        std::ranges::replace(image, rgb(0), colors::clear);
        return Sprite(image).tight_bounds().size();
    };
    EXPECT_EQ(extent({.speed = 0, .scale = 4}, 45), Vec2(12, 4));
    EXPECT_LT(extent({.speed = 0, .scale = 4, .shrink = 1}, 45).x, 8);
    EXPECT_EQ(extent({.direction = {90}, .spread = {0}, .face_motion = true, .scale = 4}, 0).x, 4);
    EXPECT_NE(extent({.speed = 0, .spin = {20}, .scale = 4}, 0), extent({.speed = 0, .spin = {20}, .scale = 4}, 5));
}

}  // namespace
}  // namespace upright

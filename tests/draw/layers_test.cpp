// Layers, and the blends that filter.
#include <functional>
#include <upright/text/catalogue.hpp>

#include "draw/canvas_access.hpp"
#include "plain.hpp"
#include "support/errors.hpp"

namespace upright {
namespace {

constexpr Color white = rgb(0xffffff);

/// The usual formulas, in real numbers.
float exactly(int below, int above, float alpha, Blend blend) {
    const float product = below * above / 255.f;
    if (blend == Blend::erase) return mix(below, 0, alpha);
    return mix(below, blend == Blend::multiply ? product : below + above - product, alpha);
}

TEST(Blends, APaintProgramsModeBlendsOnlyWhatALayerHolds) {
    Canvas canvas({3, 1});
    canvas.clear({200, 100, 30});
    for (const auto& [x, opacity] : {std::pair{0, 1.f}, {1, 0.5f}}) {
        const auto layer = canvas.layer(BlendMode::difference, opacity);
        canvas.fill(Rect{x, 0, 1, 1}, {50, 150, 240});
    }
    EXPECT_EQ(canvas.pixel({0, 0}), (Color{150, 50, 210}));
    EXPECT_NEAR(canvas.pixel({1, 0}).b, 120, 1);
    EXPECT_EQ(canvas.pixel({2, 0}), (Color{200, 100, 30}));
}

TEST(Blends, EveryCallFilters) {
    using Call = std::function<void(Canvas&, Color, Blend)>;
    const Rect box{3, 2, 37, 9};
    const std::array<Vec2, 3> points{{{2, 2}, {40, 5}, {9, 11}}};
    const auto sprite = [&](const Style& base) -> Call {
        return [=](Canvas& canvas, Color color, Blend blend) {
            Style style = base;
            style.blend = blend;
            const bool tints = style.flip_y;
            if (tints) style.tint = color;
            canvas.draw(Sprite(Image({19, 5}, tints ? white : color)), {5, 3}, style);
        };
    };
    const std::vector<Call> calls{
        [&](Canvas& c, Color color, Blend blend) { c.fill(box, color, blend); },
        [&](Canvas& c, Color color, Blend blend) { c.fill(Oval{box}, color, blend); },
        [&](Canvas& c, Color color, Blend blend) { c.fill(points, color, blend); },
        [&](Canvas& c, Color color, Blend blend) { c.outline(Oval{box}, color, 2, blend); },
        [&](Canvas& c, Color color, Blend blend) {
            c.outline(RoundedRect{box, 3}, color, 2, blend);
        },
        [&](Canvas& c, Color color, Blend blend) { c.outline(points, color, 3, blend); },
        [&](Canvas& c, Color color, Blend blend) { c.line(points[0], points[1], color, 1, blend); },
        [&](Canvas& c, Color color, Blend blend) {
            c.dot({4, 4}, color, blend);
        },
        [&](Canvas& c, Color color, Blend blend) { c.gradient(box, color, color, blend); },
        [&](Canvas& c, Color color, Blend blend) {
            c.nine_slice(Sprite(Image({3, 3}, color)), box, {.blend = blend});
        },
        [&](Canvas& c, Color color, Blend blend) { const auto all = c.layer({.background = color, .blend = blend}); },
        sprite({}),
        sprite({.flip_x = true}),
        sprite({.flip_y = true}),
        sprite({.scale = 2}),
        sprite({.rotation = degrees(20)})};
    with_every_kernel([&] {
        Random random(1);
        for (std::size_t i = 0; i < 3 * calls.size(); ++i) {
            const Blend blend = std::array{Blend::multiply, Blend::screen, Blend::erase}[i % 3];
            const Image before = noise({45, 13}, 0, random);
            Canvas covered(before.size());
            calls[i / 3](covered, white, Blend::alpha);
            Canvas canvas(before.size());
            canvas.draw(before, {});
            const Color color = random.one_in(2) ? any_color(random) : any_color(random).with_alpha(1);
            calls[i / 3](canvas, color, blend);
            for (const Cell cell : Cells(before.size())) {
                const bool inside = covered.pixel(cell) == white;
                const float alpha = inside ? color.a / 255.f : 0;
                const Color got = canvas.pixel(cell);
                ASSERT_NEAR(got.r, exactly(before[cell].r, color.r, alpha, blend), inside ? 1.1 : 0) << i;
                ASSERT_NEAR(got.g, exactly(before[cell].g, color.g, alpha, blend), inside ? 1.1 : 0) << i;
                ASSERT_NEAR(got.b, exactly(before[cell].b, color.b, alpha, blend), inside ? 1.1 : 0) << i;
                ASSERT_EQ(got.a, 255) << i;
            }
        }
    });
}

TEST(Layers, LightTheDarkThroughTheSameCamera) {
    Canvas canvas({40, 20});
    canvas.clear(rgb(0xc86400));
    canvas.set_camera({.target = {100, 100}, .zoom = 2});
    {
        const auto night = canvas.layer({.background = rgb(0x404040), .blend = Blend::multiply});
        canvas.glow({{105.25, 100.25}, 4}, white);
    }
    EXPECT_EQ(canvas.pixel({30, 10}), rgb(0xc86400));
    EXPECT_EQ(canvas.pixel({10, 10}), rgb(0x321900));
}

TEST(Layers, FadeAGroupAsOneAndHaveHoles) {
    Canvas canvas({5, 1});
    canvas.clear(rgb(0x0000ff));
    {
        const auto group = canvas.layer({.opacity = 0.5f});
        canvas.fill(Rect{0, 0, 2, 1}, rgb(0xff0000));
        canvas.fill(Rect{1, 0, 3, 1}, rgb(0xff0000));
        canvas.glow({{3.5, 0.5}, 0.5}, colors::green, Blend::erase);
        EXPECT_EQ(canvas.pixel({3, 0}), colors::clear);
    }
    for (const int x : {0, 1, 2}) EXPECT_EQ(canvas.pixel({x, 0}), rgb(0x80007f));
    for (const int x : {3, 4}) EXPECT_EQ(canvas.pixel({x, 0}), rgb(0x0000ff));
}

TEST(Layers, ChangeNothingByThemselves) {
    with_every_kernel([] {
        const auto scene = [](Canvas& canvas) {
            Random random(2);
            canvas.draw(Sprite(noise({30, 9}, 1, random)), {3, 3});
            canvas.text("Hi", {20, 1}, {.outline = colors::red});
            canvas.draw(Sprite(noise({9, 9}, 2, random)), {45, 3}, {.blend = Blend::add});
        };
        Canvas direct({60, 16});
        direct.clear(colors::teal);
        direct.set_clip({5, 2, 47, 11});
        Canvas layered = direct;
        scene(direct);
        {
            const auto outer = layered.layer();
            const auto inner = layered.layer();
            layered.reset();
            scene(layered);
        }
        EXPECT_EQ(layered.hash(), direct.hash());
        EXPECT_EQ(layered.clip(), direct.clip());
    });
}

TEST(Layers, OfTheirOwnSizeAreStretchedIntoPlace) {
    Canvas canvas({12, 6});
    canvas.set_camera({10, 0});
    {
        const auto map = canvas.layer_at({2, 1}, {14, 1, 6, 3}, {.background = colors::red});
        EXPECT_EQ(canvas.bounds(), Rect(0, 0, 2, 1));
        canvas.dot({1, 0}, colors::blue);
    }
    Canvas expected({12, 6});
    expected.fill(Rect{4, 1, 3, 3}, colors::red);
    expected.fill(Rect{7, 1, 3, 3}, colors::blue);
    EXPECT_EQ(canvas.hash(), expected.hash());
    EXPECT_THROW(static_cast<void>(canvas.layer_at({0, 9}, canvas.bounds())), Error);
    EXPECT_EQ(canvas.hash(), expected.hash());
}

TEST(Layers, AndCanvasesMadeWhileDrawingKnowTheArt) {
    const Art art(std::array{File{"a.art", "sheet hero\nR"}});
    Catalogue words;
    words.add({"zh.po", "msgid \"Score\"\nmsgstr \"得分\"\n"});
    Canvas canvas({1, 1}, &art, &words);
    {
        const auto layer = canvas.layer_at(canvas.bounds());
        canvas.draw("hero", {});
    }
    EXPECT_EQ(canvas.pixel({}), colors::red);

    Canvas own({1, 1});
    {
        const DefaultAssets drawing(&art, &words);
        own.draw("hero", {});
        EXPECT_EQ(own.tr("Score"), "得分");
    }
    EXPECT_EQ(own.pixel({}), colors::red);
    EXPECT_NE(testing::error_of([&] { own.draw("hero", {}); }).find("this canvas has no art"), std::string::npos);
}

}  // namespace
}  // namespace upright

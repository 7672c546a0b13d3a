// Camera2D, and every drawing call as a camera sees it.
#include <climits>
#include <functional>
#include <upright/map/tile_map.hpp>

#include "plain.hpp"
#include "support/errors.hpp"

namespace upright {
namespace {

constexpr Size screen{96, 64};
constexpr Color white = rgb(0xffffff);

Camera2D any_camera(Random& random) {
    const int turn = random.below(3);
    return {.target = random.inside({-4, -4, 8, 8}),
            .zoom = random.one_in(3) ? random.between(0.4f, 1.f) : random.between(1.f, 4.f),
            .rotation = degrees(turn == 0 ? random.between(0.f, 360.f) : (turn - 1) * 90.f * random.below(4)),
            .screen = screen,
            .anchor = random.inside({0.4, 0.4, 0.2, 0.2})};
}

Vec2 center_of(Cell pixel) { return Vec2(pixel) + Vec2{0.5f, 0.5f}; }

/// How far a point lies inside the rectangle. It is negative outside.
float depth_in(Rect rect, Vec2 point) {
    return std::min({point.x - rect.x, rect.right() - point.x, point.y - rect.y, rect.bottom() - point.y});
}

/// `draw` must cover the points whose `depth` is positive, and no others, to within `doubt` pixels.
void expect_shape(const std::function<void(Canvas&)>& draw, const std::function<float(Vec2)>& depth,
                  float doubt = 0.05f) {
    Random random(1);
    for (int trial = 0; trial < 16; ++trial) {
        const Camera2D camera = any_camera(random);
        Canvas canvas(screen);
        canvas.set_camera(camera);
        draw(canvas);
        for (const Cell pixel : Cells(screen)) {
            const float inside = depth(camera.to_world(center_of(pixel))) * camera.zoom;
            if (std::abs(inside) <= doubt) continue;
            ASSERT_EQ(canvas.pixel(pixel) != rgb(0), inside > 0) << trial << ": " << pixel.x << ", " << pixel.y;
        }
    }
}

TEST(Camera2D, ConvertsBothWays) {
    Camera2D camera{.target = {100, 50}, .zoom = 2, .screen = screen};
    EXPECT_EQ(camera.to_screen({110, 50}), Vec2(68, 32));
    EXPECT_EQ(camera.visible(), Rect(76, 34, 48, 32));
    camera.rotation = degrees(90);
    EXPECT_EQ(camera.to_screen({110, 50}), Vec2(48, 12));
    EXPECT_EQ(camera.visible(), Rect(84, 26, 32, 48));

    Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        camera = any_camera(random);
        const Vec2 pixel = random.inside(Rect(screen));
        const Vec2 point = camera.to_world(pixel);
        EXPECT_LT(distance(camera.to_screen(point), pixel), 1e-3);
        Canvas canvas(screen);
        canvas.set_camera(camera);
        EXPECT_LT(distance(canvas.to_screen(point), pixel), 1e-3);
        EXPECT_LT(distance(canvas.view().to_world(pixel), point), 1e-3);
        EXPECT_LT(distance(canvas.visible().corner(), camera.visible().corner()), 1e-3);
        camera.zoom_at(pixel, 3);
        EXPECT_LT(distance(camera.to_world(pixel), point), 1e-3);
    }
}

TEST(Camera2D, StaysInsideTheWorldOrCentresIt) {
    Camera2D camera{.target = {-500, 900}, .zoom = 2, .screen = screen};
    camera.keep_inside({0, 0, 200, 20});
    EXPECT_EQ(camera.target, Vec2(24, 10));

    Random random(3);
    const Rect world{-200, -200, 400, 400};
    for (int trial = 0; trial < 50; ++trial) {
        Canvas canvas(screen);
        canvas.set_camera(any_camera(random));
        canvas.follow(random.inside(world.grown(200)), world);
        const Rect seen = canvas.visible();
        EXPECT_GT(std::min(depth_in(world, seen.corner()), depth_in(world, seen.corner() + seen.size())), -1e-2);
    }
}

TEST(Camera2D, NeedsTheScreenOnlyAwayFromACanvas) {
    const Camera2D camera{.target = {10, 10}, .zoom = 2};
    const std::string fault = testing::error_of([&] { static_cast<void>(camera.to_world({})); });
    EXPECT_NE(fault.find(".screen = info.canvas"), std::string::npos);
    Canvas canvas(screen);
    {
        const auto scope = canvas.with_camera(camera);
        EXPECT_EQ(canvas.to_screen({11, 10}), Vec2(50, 32));
        {
            const auto moved = canvas.shifted({1, 0});
            EXPECT_EQ(canvas.to_screen({11, 10}), Vec2(52, 32));
        }
        const auto still = canvas.steady();
        EXPECT_EQ(canvas.to_screen({11, 10}), Vec2(11, 10));
    }
    EXPECT_EQ(canvas.visible(), Rect(screen));
    canvas.set_camera(camera);
    canvas.set_camera({});
    EXPECT_EQ(canvas.visible(), Rect(screen));
}

TEST(ThroughACamera, EveryCallThatFillsARectangle) {
    const Rect box{-9, -6, 20, 12};
    const Image image({20, 12}, white);
    const Sprite sprite(image);
    const Sprite small(Image({5, 6}, white));
    Canvas other({7, 7});
    other.clear(white);
    const std::array<Vec2, 4> corners{{{-9, -6}, {11, -6}, {11, 6}, {-9, 6}}};
    const std::vector<std::function<void(Canvas&)>> calls{
        [&](Canvas& c) { c.fill(box, white); },
        [&](Canvas& c) { c.fill(corners, white); },
        [&](Canvas& c) { c.fill(RoundedRect{box}, white); },
        [&](Canvas& c) { c.gradient(box, white, colors::red); },
        [&](Canvas& c) { c.draw(sprite, box.corner()); },
        [&](Canvas& c) { c.draw(sprite, std::array{box.center()}, {.centered = true, .flip_x = true}); },
        [&](Canvas& c) {
            c.draw(small, {11, -6}, {.scale = {2.4, 10 / 3.}, .rotation = degrees(90), .pivot = {0, 0}});
        },
        [&](Canvas& c) { c.draw(image, box.corner()); },
        [&](Canvas& c) { c.draw(other, box); },
        [&](Canvas& c) { c.nine_slice(small, box); },
        [&](Canvas& c) { const auto layer = c.layer_at(box, {.background = white}); },
        [&](Canvas& c) {
            const auto clip = c.clipped(box);
            c.clear(white);
        }};
    for (std::size_t i = 0; i < calls.size(); ++i) {
        SCOPED_TRACE(i);
        expect_shape(calls[i], [&](Vec2 point) { return depth_in(box, point); });
    }
}

TEST(ThroughACamera, RoundShapes) {
    const Circle circle{{2, 1}, 11};
    const auto in_circle = [&](Vec2 point) { return circle.radius - distance(point, circle.center); };
    expect_shape([&](Canvas& c) { c.fill(circle, white); }, in_circle);
    expect_shape([&](Canvas& c) { c.glow(circle, white); }, [&](Vec2 p) { return in_circle(p) - 0.3f; }, 1.3f);
    expect_shape(
        [&](Canvas& c) {
            c.fill(Oval{{-12, -6, 24, 12}}, white);
        },
        [](Vec2 point) {
            return 6 - length({point.x / 2, point.y});
        });
    expect_shape([&](Canvas& c) { c.pie(circle, degrees(90), degrees(360), white); },
                 [&](Vec2 point) { return std::min(in_circle(point), std::max(2 - point.x, 1 - point.y)); });
    expect_shape(
        [&](Canvas& c) {
            c.fill(RoundedRect{{-12, -8, 24, 16}, 5}, white);
        },
        [](Vec2 p) {
            return 5 - length({std::max(std::abs(p.x) - 7, 0.f), std::max(std::abs(p.y) - 3, 0.f)});
        });
}

TEST(ThroughACamera, LinesGrowThickerWithTheZoom) {
    const Rect box{-14, -10, 28, 20};
    const auto in_frame = [&](Vec2 point) { return std::min(depth_in(box, point), 4 - depth_in(box, point)); };
    expect_shape([&](Canvas& c) { c.outline(box, white, 4); }, in_frame, 0.55f);
    expect_shape([&](Canvas& c) { c.outline(RoundedRect{box}, white, 4); }, in_frame, 0.55f);
    expect_shape(
        [&](Canvas& c) {
            c.outline(Circle{{}, 12}, white, 4);
        },
        [](Vec2 point) { return 2 - std::abs(length(point) - 10); }, 0.55f);
    const auto in_line = [](Vec2 point) { return depth_in({-9, -2, 18, 4}, point); };
    expect_shape([&](Canvas& c) { c.line({-9, 0}, {9, 0}, white, 4); }, in_line, 1.3f);
    const std::array<Vec2, 2> ends{{{-9, 0}, {9, 0}}};
    expect_shape([&](Canvas& c) { c.polyline(ends, white, {.thickness = 4, .cap = LineCap::butt}); }, in_line, 0.6f);
}

TEST(ThroughACamera, ASpriteShowsThePixelUnderEachPoint) {
    with_every_kernel([] {
        Random random(4);
        for (int trial = 0; trial < 40; ++trial) {
            const Camera2D camera = any_camera(random);
            Image image = noise({9, 7}, 0, random);
            for (int x = 0; x < 9; ++x) image[{x, 0}] = colors::clear;
            const Style style{.flip_x = random.one_in(2),
                              .flip_y = random.one_in(2),
                              .scale = 3,
                              .rotation = degrees(random.pick(std::array{0, 0, 90, 180, 33})),
                              .pivot = {2, 5}};
            Canvas canvas(screen);
            canvas.set_camera(camera);
            canvas.draw(Sprite(image), {1, 2}, style);
            // An upright sprite's edges snap to whole pixels.
            const float doubt = 0.51f / 3 / camera.zoom;
            for (const Cell pixel : Cells(screen)) {
                const Vec2 offset = rotated(camera.to_world(center_of(pixel)) - Vec2{1, 2}, -style.rotation) / 3;
                const Vec2 from =
                    Vec2{style.flip_x ? -offset.x : offset.x, style.flip_y ? -offset.y : offset.y} + style.pivot;
                if (cell_of(from - Vec2{doubt, doubt}) != cell_of(from + Vec2{doubt, doubt})) continue;
                ASSERT_EQ(canvas.pixel(pixel), blended(rgb(0), image.at(cell_of(from), colors::clear), {})) << trial;
            }
        }
    });
}

TEST(ThroughACamera, TilesLeaveNoGaps) {
    const Sprite tile(Image({16, 16}, rgb(0x404040)));
    Random random(5);
    for (int trial = 0; trial < 150; ++trial) {
        Camera2D camera = any_camera(random);
        // Round numbers put the centres of pixels exactly on the tiles' edges.
        if (trial % 3 == 0) camera = {{0.5f, 1}, 0.5f * random.between(1, 7), degrees(45 * random.below(8)), screen};
        const Cell far = trial % 2 == 0 ? Cell{} : Cell{1000, -700};
        camera.target += far * 16;
        Canvas canvas(screen);
        canvas.set_camera(camera);
        for (const Cell cell : Cells({26, 26}))
            canvas.draw(tile, (far + cell - Cell{13, 13}) * 16, {.blend = Blend::add});
        const Image image = canvas.image();
        EXPECT_EQ(std::ranges::count(image, rgb(0)), 0) << trial;
        // Only at an odd angle may a few pixels be drawn by two tiles.
        const bool upright = std::fmod(camera.rotation.degrees, 90.f) == 0;
        EXPECT_LE(screen.area() - std::ranges::count(image, rgb(0x404040)), upright ? 0 : 20) << trial;
    }
}

TEST(ThroughACamera, AMapFillsTheViewAndKeepsItsParallax) {
    const Sprite grey(Image({16, 16}, rgb(0x404040)));
    Random random(7);
    for (const MapLayer::Kind kind : {MapLayer::Kind::tiles, MapLayer::Kind::image}) {
        const bool repeats = kind == MapLayer::Kind::image;
        MapLayer layer{.kind = kind, .parallax = {0.37f, 0.6f}, .image = 1, .repeat_x = repeats, .repeat_y = repeats};
        if (!repeats) layer.cells = Grid<TileIndex>({60, 60}, 1);
        const TileMap map(
            {.size = {60, 60}, .tile_size = {16, 16}, .tiles = {{}, {.frames = {{grey}}}}, .layers = {layer}});
        for (int trial = 0; trial < 40; ++trial) {
            Camera2D camera = any_camera(random);
            camera.target += {700, 700};
            Canvas canvas(screen);
            canvas.set_camera(camera);
            map.draw(canvas);
            ASSERT_TRUE(canvas.image() == Image(screen, rgb(0x404040))) << trial;
        }
        if (repeats) continue;
        // The camera looks 20 pixels left of the map, and a layer that moves 0.37 times as fast is 7.4 pixels off.
        Canvas canvas(screen);
        canvas.set_camera({.target = {-20, 300}, .zoom = 2});
        map.draw(canvas);
        EXPECT_EQ(canvas.pixel({48 + 14, 9}), rgb(0));
        EXPECT_EQ(canvas.pixel({48 + 15, 9}), rgb(0x404040));
    }
}

TEST(ThroughACamera, AnyNumberIsSafe) {
    const Sprite sprite(Image({4, 4}, white));
    const Canvas other({3, 3});
    const std::array numbers{NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 1e9f, 1e-30f, 0.f, -5.f, 2.5f, 7.f, 30.f, 90.f};
    Random random(6);
    const auto any = [&] { return random.one_in(2) ? random.pick(numbers) : random.between(1.f, 20.f); };
    const auto point = [&] { return Vec2{any(), any()}; };
    for (int trial = 0; trial < 500; ++trial) {
        Canvas canvas({24, 16});
        const Rect clip{4, 4, 12, 8};
        canvas.set_clip(clip);
        canvas.set_camera({.target = point(), .zoom = any(), .rotation = degrees(trial % 2 == 0 ? any() : 0)});
        const Rect rect{point(), point()};
        const Circle circle{point(), any()};
        const std::array points{point(), point(), point()};
        const int thickness = random.pick(std::array{INT_MIN, 0, 1, 2, 9, INT_MAX});
        const Color color = white.with_alpha(trial % 3 / 2.f);
        canvas.draw(sprite, point(), {.scale = point(), .rotation = degrees(any()), .pivot = point()});
        canvas.draw(other, rect, Blend::screen, any());
        canvas.fill(Oval{rect}, color);
        canvas.outline(rect, color, thickness);
        canvas.outline(Oval{rect}, color, thickness);
        canvas.outline(RoundedRect{rect, any()}, color, thickness);
        canvas.outline(points, color, thickness);
        canvas.polyline(points, color, {thickness, LineJoint::miter, LineCap::square});
        canvas.arc(circle, degrees(any()), degrees(any()), color, thickness);
        canvas.gradient(rect, color, colors::red);
        canvas.glow(circle, color);
        canvas.dot(point(), color);
        canvas.nine_slice(sprite, {point(), {std::min(any(), 99.f), any()}}, {.border = thickness, .scale = thickness});
        {
            const auto inner = canvas.clipped(rect);
            const auto layer = canvas.layer_at({5, 5}, rect, {.background = color, .opacity = any()});
        }
        for (const Cell pixel : Cells(canvas.size())) {
            const bool untouched = canvas.pixel(pixel) == rgb(0);
            ASSERT_TRUE(untouched || depth_in(clip, center_of(pixel)) > 0) << trial;
        }
    }
}

}  // namespace
}  // namespace upright

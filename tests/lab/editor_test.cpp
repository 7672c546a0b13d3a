#include "lab/editor.hpp"

#include <gtest/gtest.h>

#include "lab/reshape.hpp"

namespace upright {
Files lab_assets();
}

namespace upright::lab {
namespace {

Scene scene_of(std::string_view shapes) { return read_scene({"", fmt::format(R"({{"shapes": [{}]}})", shapes)}); }

const Assets& assets() {
    static const Assets assets(lab_assets());
    return assets;
}

std::vector<Scene> examples() {
    std::vector<Scene> scenes;
    for (const File& file : assets().files()) {
        if (file.name.starts_with("presets/")) scenes.push_back(read_scene(file));
    }
    return scenes;
}

template <class Drawn>
Canvas picture_of(const Drawn& drawn) {
    Canvas canvas(Tool::canvas_size, &assets().art(), nullptr);
    drawn.draw(canvas);
    return canvas;
}

int count_of(const Canvas& canvas, Color color) {
    int count = 0;
    for (const Cell cell : Cells(canvas.size())) count += canvas.pixel(cell) == color;
    return count;
}

class Editing : public ::testing::Test {
protected:
    void press(Vec2 at) { editor.point({.position = at, .moved = true, .left = {.held = true, .pressed = true}}); }
    void pull(Vec2 to) { editor.point({.position = to, .moved = true, .left = {.held = true}}); }
    void drag(Vec2 from, Vec2 to) {
        press(from);
        pull(to);
        editor.point({.position = to, .left = {.released = true}});
    }

    // These two hold while the view is neither zoomed nor panned.
    void turn(Angle by) {
        const Rect box = bounds(editor.selected()->shape);
        const Vec2 handle{box.center().x, box.y - 13};
        drag(handle, box.center() + rotated(handle - box.center(), by));
    }
    void resize(Vec2 scale) {
        const Rect box = bounds(editor.selected()->shape);
        const Vec2 arm = box.size() / 2 + Vec2(8, 8);
        drag(box.center() + arm, box.center() + Vec2(arm.x * scale.x, arm.y * scale.y));
    }

    /// Found by its help text, wherever the view is.
    std::optional<Vec2> find_handle(std::string_view help) const {
        for (const Cell cell : Cells({80, 35})) {
            const Vec2 place = Vec2(cell * 8) + Bench::area.corner();
            if (editor.help(place) == help) return place;
        }
        return std::nullopt;
    }

    void change_at_random(Random& random) {
        const auto anywhere = [&] { return random.inside(Bench::area); };
        const std::array<std::string_view, 3> helps{"Drag to resize.", "Drag to turn.", "Drag to set its motion."};
        const int choice = random.below(12);
        if (choice < 2) return editor.add_body(shapes[random.below(10)].shape);
        if (choice == 2) return editor.remove_body();
        if (choice == 3) return editor.toggle_slide();
        if (choice == 4) return drag(anywhere(), anywhere());
        if (choice < 7) {
            const Pointer wheel{.position = anywhere(), .wheel = choice == 5 ? 1.f : -1.f};
            for (int notch = random.below(80); notch > 0; --notch) editor.point(wheel);
        } else if (const std::optional<Vec2> handle = find_handle(helps[choice % 3])) {
            // Just beside the handle for resizing lies the shape itself.
            drag(*handle - (choice == 9 ? Vec2(9, 9) : Vec2()), anywhere());
        }
    }

    const std::vector<Kind> shapes = kinds(assets().art());
    Editor editor;
};

TEST_F(Editing, AChangeFinishesWhenItIsLetGo) {
    editor.open(scene_of(R"({"type": "rect", "x": 100, "y": 100, "w": 40, "h": 20})"));
    drag({110, 110}, {110, 110});
    drag({400, 300}, {400, 300});
    EXPECT_FALSE(editor.take_finished_change());
    press({110, 110});
    pull({130, 110});
    EXPECT_FALSE(editor.take_finished_change());
    editor.let_go();
    EXPECT_TRUE(editor.take_finished_change());
    EXPECT_FALSE(editor.take_finished_change());
}

TEST_F(Editing, MasksAndGridsComeBackFromTurnsAndResizesAndFromTheirFile) {
    for (const int kind : {8, 9}) {
        editor.open({});
        editor.add_body(shapes[kind].shape);
        drag({120, 115}, {320, 205});
        const Shape before = editor.selected()->shape;
        ASSERT_EQ(bounds(before).center(), Vec2(320, 200));
        for (const int step : {33, 17, -71, 45, 45, -69}) {
            turn(degrees(step));
            editor.restore(read_scene({"", write_scene(editor.scene())}));
            drag({320, 200}, {320, 200});
            ASSERT_NE(editor.selected(), nullptr);
            EXPECT_EQ(editor.selected()->shape == before, step == -69) << kind << " " << step;
        }
        for (const Vec2 scale : {Vec2(0.25, 0.5), Vec2(8, 0.5), Vec2(0.5, 4)}) resize(scale);
        EXPECT_EQ(editor.selected()->shape, before);
        EXPECT_FALSE(editor.selected()->original);
    }
}

TEST(Reshaping, AQuarterTurnKeepsEveryCell) {
    const Body body = scene_of(R"({"type": "mask", "x": 0, "y": 0, "rows": ["####", "#..."]})").bodies[0];
    const Body turned = reshaped(reshaped(body, {1, 1}, degrees(40)).value(), {1, 1}, degrees(50)).value();
    EXPECT_EQ(turned.shape,
              scene_of(R"({"type": "mask", "x": 1, "y": -1, "rows": ["##", ".#", ".#", ".#"]})").bodies[0].shape);
    EXPECT_FALSE(reshaped(body, {1000, 1000}));
}

TEST(Picking, ABodyIsPickedWhereItIsDrawnAndWhereItStarts) {
    Bench bench;
    bench.open(examples()[1]);
    for (int tick = 0; tick < 30; ++tick) bench.step_bodies();
    EXPECT_EQ(bench.body_at({200, 190}).body, 0);
    EXPECT_EQ(bench.body_at({200, 190}).offset, Vec2(135, 0));
    EXPECT_EQ(bench.body_at({360, 190}).body, 1);
    EXPECT_EQ(bench.body_at({60, 190}).body, 0);
    EXPECT_EQ(bench.body_at({60, 190}).offset, Vec2());
    EXPECT_EQ(bench.body_at({130, 190}).body, -1);
    // The fast tank now covers the slow one's start.
    for (int tick = 0; tick < 30; ++tick) bench.step_bodies();
    EXPECT_EQ(bench.body_at({318, 190}).body, 0);
}

TEST_F(Editing, GridShowsInEveryExample) {
    for (const Scene& scene : examples()) {
        editor.open(scene);
        const int plain = count_of(picture_of(editor), colors::violet);
        editor.toggle_grid();
        EXPECT_GT(count_of(picture_of(editor), colors::violet), plain + 400) << scene.title;
        editor.toggle_grid();
    }
}

TEST_F(Editing, EveryPairIsCounted) {
    editor.open({.bodies = std::vector(250, Body{Rect{300, 100, 9, 9}})});
    const Canvas seen = picture_of(editor);
    Canvas expected = seen;
    expected.text("250 bodies, 31125 pairs", {6, Bench::area.bottom() - 16}, {.outline = colors::black});
    EXPECT_TRUE(seen.image() == expected.image());
}

TEST_F(Editing, WhateverIsDoneTheSceneReadsBack) {
    int changes = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        editor.open(examples()[seed % 6]);
        for (int step = 0; step < 40; ++step) {
            change_at_random(random);
            if (!editor.take_finished_change()) continue;
            ++changes;
            const std::string text = write_scene(editor.scene());
            ASSERT_EQ(write_scene(read_scene({fmt::format("seed {}", seed), text})), text);
        }
        picture_of(editor);
    }
    EXPECT_GT(changes, 300);
}

TEST_F(Editing, AChangeThatWouldOverfillTheFileIsRefused) {
    const std::string point = R"({"type": "point", "x": 120, "y": 110})";
    Scene scene{.note = "n"};
    scene.note.append(Json::max_bytes - write_scene(scene).size() - point.size() - 2, 'n');
    editor.open(scene);
    editor.add_body(Vec2());
    editor.add_body(Vec2());
    editor.toggle_slide();
    EXPECT_EQ(editor.help({}), "That is too large, too small or too far away for a scene.");
    const Scene again = read_scene({"", write_scene(editor.scene())});
    ASSERT_EQ(again.bodies.size(), 1);
    EXPECT_EQ(write_body(again.bodies[0]), point);
}

TEST_F(Editing, AFullSceneTakesNoFurtherBody) {
    Scene scene;
    for (const Cell cell : Cells({1000, 100})) scene.bodies.push_back({Vec2(cell)});
    editor.open(scene);
    editor.add_body(Vec2());
    EXPECT_EQ(editor.scene().bodies.size(), Scene::max_bodies);
    EXPECT_FALSE(editor.take_finished_change());
}

TEST(SceneFile, BulkCountsAsTheReaderDoes) {
    const JsonSize json_size = JsonSize::of(R"({"a,[": [1, "\",", {"b": 2}]})");
    EXPECT_EQ(json_size.bytes, 29);
    EXPECT_EQ(json_size.values, 5);
}

TEST(SceneFile, AShapeThatWasAddedFarAwayOpens) {
    EXPECT_EQ(scene_of(R"({"type": "circle", "x": -2147483648, "y": 6e10, "r": 24})").bodies.at(0).shape,
              Shape(Circle{{-2147483648.f, 6e10f}, 24}));
}

TEST(SceneFile, APolygonThatRoundingHasFoldedOpensAsAnEmptyOne) {
    const Scene scene = scene_of(R"({"type": "polygon",
        "points": [[1073741824, 0], [1073741952, 9], [1073741952, 0], [1073741824, 9]]})");
    EXPECT_EQ(scene.bodies.at(0).shape, Shape(Polygon()));
}

TEST_F(Editing, UnknownMembersAreKept) {
    const auto file = [](std::string_view shape, std::string_view more) {
        return fmt::format(R"({{"version": 1, "by": {{"name": "Zoë", "ids": [1234567890123, 0.1, null, true, []]}}, )"
                           R"("shapes": [{{{}, "r": 3{}}}]}})"
                           "\n",
                           shape, more);
    };
    const std::string text = file(R"("type": "rect", "x": 100, "y": 100, "w": 40, "h": 20)", R"(, "degrees": "few")");
    editor.open(read_scene({"", text}));
    EXPECT_EQ(write_scene(editor.scene()), text);
    drag({110, 110}, {110, 110});
    turn(degrees(90));
    EXPECT_EQ(write_scene(editor.scene()),
              file(R"("type": "box", "x": 120, "y": 110, "w": 40, "h": 20, "degrees": 90)", ""));
}

TEST(Paths, ATankStopsBehindOneThatAWallHasStopped) {
    std::vector<Body> bodies = examples()[1].bodies;
    bodies.push_back({Rect{374, 100, 20, 200}});
    std::array order{0, 1, 2};
    do {
        const Scene scene{.bodies = {bodies[order[0]], bodies[order[1]], bodies[order[2]]}};
        for (const Path& path : paths_of(scene)) {
            const bool fast = order[path.body] == 0;
            EXPECT_FLOAT_EQ(path.offsets.back().x, fast ? 226 : 50);
            EXPECT_FLOAT_EQ(path.hit.time, fast ? 226.f / 540 : 0.25f);
            EXPECT_EQ(path.hit.normal, Vec2(-1, 0));
        }
    } while (std::ranges::next_permutation(order).found);
}

TEST(Paths, TwoThatMeetBothStop) {
    for (const Path& path : paths_of(examples()[1])) EXPECT_FLOAT_EQ(path.hit.time, 176.f / 340);
}

TEST(Paths, NoBodyEverEntersAnother) {
    const std::vector<Kind> shapes = kinds(assets().art());
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Scene scene;
        for (const Cell cell : Cells({3, 3})) {
            const Vec2 motion = random.below(4) == 0 ? Vec2() : random.inside({-300, -300, 600, 600});
            scene.bodies.push_back(
                {translated(shapes[random.below(10)].shape, cell * 100), motion, random.below(2) == 0});
        }
        const std::vector<Path> paths = paths_of(scene);
        for (int tick = 0; tick <= Path::ticks; tick += 8) {
            std::vector<Body> now = scene.bodies;
            for (const Path& path : paths) now[path.body].shape = translated(now[path.body].shape, path.offsets[tick]);
            PairFinder finder;
            for (const auto [a, b] : finder.pairs({now, &Body::shape})) {
                ASSERT_LT(contact(now[a].shape, now[b].shape).depth, 0.01f)
                    << seed << " " << tick << " " << a << " " << b;
            }
        }
    }
}

}  // namespace
}  // namespace upright::lab

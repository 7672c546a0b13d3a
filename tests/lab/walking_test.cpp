#include <gtest/gtest.h>

#include <set>
#include <upright/error.hpp>

#include "lab/cells.hpp"
#include "lab/playground.hpp"

namespace upright {
Files lab_assets();
}

namespace upright::lab {
namespace {

Scene example() {
    const Assets assets(lab_assets());
    return read_scene(*std::ranges::find(assets.files(), "presets/8-walking.json", &File::name));
}

Scene scene_of(std::string_view shapes) { return read_scene({"", fmt::format(R"({{"shapes": [{}]}})", shapes)}); }

TEST(Playground, TheExampleShowsEverythingByItselfAndStartsAgain) {
    const Scene scene = example();
    Playground playground(scene);
    std::set<std::string> seen;
    for (int tick = 0; tick < 2'000 && !playground.mover().crushed; ++tick) {
        playground.step({});
        const CharacterMover& mover = playground.mover();
        if (mover.floor.one_way) seen.insert(mover.floor.motion.x > 0 ? "ferry" : "ledge");
        if (mover.floor.motion.y > 0) seen.insert("lift");
        if (mover.floor.normal.x != 0) seen.insert("slope");
        if (mover.wall.index == 1) seen.insert("steep");
        if (mover.floor.index == 2) seen.insert("steps");
    }
    EXPECT_EQ(seen, (std::set<std::string>{"ferry", "ledge", "lift", "slope", "steep", "steps"}));
    EXPECT_TRUE(playground.mover().crushed);
    for (int tick = 0; tick < 70; ++tick) playground.step({});
    EXPECT_EQ(playground.offset_of(playground.walker()), Vec2());
}

TEST(Playground, KeysTakeOverFromTheDemonstration) {
    Playground playground(example());
    for (int tick = 0; tick < 100; ++tick) playground.step(tick < 40 ? Button::left : Buttons());
    EXPECT_EQ(playground.offset_of(playground.walker()), Vec2(-21, 0));
}

TEST(Playground, RolesKeysAndTileShapesSurviveTheFile) {
    const Scene scene = example();
    const Scene again = read_scene({"", write_scene(scene)});
    EXPECT_EQ(write_scene(again), write_scene(scene));
    EXPECT_EQ(again.bodies[0].shape, scene.bodies[0].shape);
    EXPECT_EQ(again.demo.size(), scene.demo.size());
    EXPECT_EQ(walker_of(again), 6);
    EXPECT_THROW(scene_of(R"({"type": "point", "x": 0, "y": 0, "walk_role": "walker"})"), Error);
    EXPECT_THROW(scene_of(R"({"type": "mask", "x": 0, "y": 0, "rows": ["/"]})"), Error);
}

TEST(Playground, ShapedTilesComeBackFromATurn) {
    const Body hill =
        scene_of(R"({"type": "tiles", "x": 0, "y": 0, "tile": [8, 8], "rows": ["/#L=", "####"]})").bodies[0];
    const Body turned = read_body(Json::parse({"", write_body(reshaped(hill, {1, 1}, degrees(90)).value())}));
    EXPECT_EQ(reshaped(turned, {1, 1}, degrees(-90)).value().shape, hill.shape);
    EXPECT_TRUE(has_shaped_tiles(std::get<TileGrid>(reshaped(hill, {2, 1}).value().shape)));
}

TEST(Scenes, APolygonKeepsItsHoles) {
    const std::string outline = R"({"type": "polygon", "points": [[0, 0], [40, 0], [40, 40], [0, 40]], "holes": )";
    const Body frame = scene_of(outline + "[[[10, 10], [30, 10], [30, 30], [10, 30]]]}").bodies[0];
    const Body wide = read_body(Json::parse({"", write_body(reshaped(frame, {2, 1}).value())}));
    EXPECT_FALSE(contains(wide.shape, {2, 20}));
    EXPECT_TRUE(contains(wide.shape, {-2, 20}));
    EXPECT_THROW(scene_of(outline + "[[[10, 10], [90, 10], [30, 30]]]}"), Error);
}

}  // namespace
}  // namespace upright::lab

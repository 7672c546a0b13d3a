#include "lab/lab.hpp"

#include <set>
#include <upright/import.hpp>

#include "lab/scene.hpp"
#include "support/arcade.hpp"
#include "support/errors.hpp"

namespace upright::testing {
namespace {

class Lab : public ::testing::Test {
protected:
    Launch opened(std::optional<File> file = {}) const {
        launch::Use use{tool, tool.open(std::nullopt)};
        if (file) use.file = event::FileOpened{{"", std::string(file->bytes)}};
        return use;
    }

    lab::Scene saved(Arcade& arcade) {
        arcade.click({470, 12});
        return lab::read_scene({"", disk.files.rbegin()->second});
    }

    const ToolCartridge tool = lab::cartridge();
    Cabinet cabinet;
    MemoryStorage disk;
};

TEST_F(Lab, AStoredSceneOfVersionOneOpens) {
    const lab::Scene scene = lab::read_scene({"", read_file(FIXTURES "/version-1.json")});
    EXPECT_EQ(scene.bodies.size(), 7);
    EXPECT_EQ(Json::parse({"", lab::report(scene)})["pairs"].items().size(), 2);
}

TEST_F(Lab, AShapeIsDraggedResizedAndTurned) {
    Arcade arcade(cabinet, disk,
                  opened(File{"", R"({"shapes": [{"type": "rect", "x": 100, "y": 100, "w": 40, "h": 20}]})"}));
    arcade.drag({110, 110}, {210, 160});
    EXPECT_EQ(saved(arcade).bodies.at(0).shape, Shape(Rect(200, 150, 40, 20)));
    arcade.drag({248, 178}, {276, 178});
    EXPECT_EQ(saved(arcade).bodies.at(0).shape, Shape(Rect(180, 150, 80, 20)));
    arcade.drag({220, 137}, {260, 160});
    EXPECT_EQ(saved(arcade).bodies.at(0).shape, Shape(Box({220, 160}, {80, 20}, degrees(90))));
}

TEST_F(Lab, EveryKindIsAddedAndSurvivesItsFile) {
    Arcade arcade(cabinet, disk, opened(File{"", R"({"shapes": []})"}));
    for (int kind = 0; kind < 10; ++kind) arcade.click({18 + 32 * kind, 38});
    const lab::Scene scene = saved(arcade);
    std::set<std::size_t> kinds;
    for (const lab::Body& body : scene.bodies) kinds.insert(body.shape.index());
    EXPECT_EQ(kinds.size(), std::variant_size_v<Shape>);
    EXPECT_EQ(lab::write_scene(scene), disk.files.rbegin()->second);
}

TEST_F(Lab, EveryPresetRunsAndUnsavedEditsComeBack) {
    {
        Arcade arcade(cabinet, disk, opened());
        for (int preset = 0; preset < 8; ++preset) arcade.hold(Key::page_down, 0.05);
        EXPECT_EQ(arcade.caption(), "Collision Lab");
        arcade.click({18, 38});
        arcade.shell().save();
    }
    Arcade arcade(cabinet, disk, opened());
    EXPECT_EQ(saved(arcade).bodies.size(), 8);
}

TEST_F(Lab, UnsavedEditsAreFiledWhenAnotherSceneIsOpened) {
    for (const int added : {2, 1}) {
        Arcade arcade(cabinet, disk, opened(File{"", R"({"shapes": []})"}));
        for (int shape = 0; shape < added; ++shape) arcade.click({18, 38});
        arcade.shell().save();
    }
    std::multiset<std::size_t> sizes;
    for (const auto& [name, bytes] : disk.files) {
        if (name.find("lab/") != std::string::npos) sizes.insert(lab::read_scene({name, bytes}).bodies.size());
    }
    EXPECT_EQ(sizes, (std::multiset<std::size_t>{1, 2}));
}

TEST_F(Lab, SavesToTheOpenedFileAndKeepsWhatItDoesNotKnow) {
    const std::string text = R"({"by": {"name": "Mia"}, "shapes": [{"type": "point", "x": 1, "y": 2, "mass": 3}]})";
    disk.files["/my.json"] = text;
    Arcade arcade(cabinet, disk,
                  launch::Use{tool, tool.open(std::nullopt), event::FileOpened{{"my", text}, "/my.json"}});
    arcade.shortcut('s');
    EXPECT_EQ(disk.files["/my.json"], text);
    arcade.click({18, 38});
    arcade.shortcut('s');
    const Json saved = Json::parse({"", disk.files["/my.json"]});
    EXPECT_EQ(saved["by"]["name"].text(), "Mia");
    EXPECT_EQ(saved["shapes"].items(2, 2)[0]["mass"].integer(0, 9), 3);
}

TEST_F(Lab, ReportsPairsAndNamesAFaultyShape) {
    EXPECT_EQ(
        tool.report(
            {"",
             R"({"shapes": [{"type": "circle", "x": 0, "y": 0, "r": 3}, {"type": "Circle", "x": 4, "y": 0, "r": 2}]})"}),
        "{\"pairs\": [{\"a\": 0, \"b\": 1, \"normal\": [1, 0], \"depth\": 1}]}\n");
    const auto crossed = [&] {
        tool.report({"s.json", R"({"shapes": [{"type": "polygon", "points": [[0,0],[9,9],[9,0],[0,9]]}]})"});
    };
    EXPECT_TRUE(error_of(crossed).starts_with("s.json: shapes[0].points: "));
}

}  // namespace
}  // namespace upright::testing

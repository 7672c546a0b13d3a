// The editor and the Lab in the real window, with real output and a real disk.
#include <csignal>
#include <upright/import.hpp>

#include "lab/scene.hpp"
#include "tanks/rules/stage.hpp"
#include "window/window.hpp"

namespace upright::testing {
namespace {

namespace fs = std::filesystem;

class DocumentsInTheWindow : public Window {
protected:
    /// The contents of the stored files with that ending.
    [[nodiscard]] std::vector<std::string> documents(std::string_view ending) const {
        std::vector<std::string> found;
        std::error_code none;
        for (const auto& file : fs::recursive_directory_iterator(desktop.home / "upright/tools", none)) {
            if (file.path().extension() == ending) found.push_back(desktop.home.read(file.path()));
        }
        // A version may be removed between being listed and being read.
        std::erase(found, "");
        return found;
    }

    /// Whether the one stored stage has that many more blocks of brick than an empty one.
    [[nodiscard]] bool has_stage_with(int blocks) const {
        const std::vector<std::string> stages = documents(".tmj");
        const auto bricks = [](const tanks::Stage& stage) {
            return std::ranges::count(stage.tiles, tanks::Tile::brick);
        };
        return stages.size() == 1 &&
               bricks(tanks::read_stage({"", stages[0]})) == bricks(tanks::blank_stage()) + 4 * blocks;
    }
};

TEST_F(DocumentsInTheWindow, AKillKeepsASavedStageAndForgetsAnUndoneStroke) {
    start("tanks-editor");
    desktop.click({100, 100});
    desktop.shortcut('s');
    desktop.click({200, 100});
    ASSERT_TRUE(eventually([&] { return has_stage_with(2); }));
    desktop.shortcut('z');
    ASSERT_TRUE(eventually([&] { return has_stage_with(1); }));
    program->stop(SIGKILL);
    start("tanks-editor");
    desktop.click({300, 100});
    EXPECT_TRUE(eventually([&] { return has_stage_with(2); }));
}

TEST_F(DocumentsInTheWindow, TheLabKeepsItsSceneWhenItsTerminalCloses) {
    const auto has_scene_with = [&](std::size_t bodies) {
        const std::vector<std::string> scenes = documents(".json");
        return scenes.size() == 1 && lab::read_scene({"", scenes[0]}).bodies.size() == bodies;
    };
    for (const std::size_t bodies : {8, 9}) {
        start("lab");
        desktop.click({18, 38});
        EXPECT_TRUE(eventually([&] { return has_scene_with(bodies); }));
        EXPECT_EQ(program->stop(SIGHUP), 0);
        EXPECT_TRUE(has_scene_with(bodies));
    }
}

TEST_F(DocumentsInTheWindow, SaveWritesTheFileThatWasNamed) {
    const auto map = [](std::string_view first_rows) {
        std::string rest;
        for (int cell = 4; cell < 56; ++cell) rest += ",0";
        return fmt::format(R"(<map width="2" height="28" tilewidth="12" tileheight="12"><!-- mine -->
<tileset firstgid="5" source="walls.tsx"/><layer><data encoding="csv">{}{}</data></layer></map>)",
                           first_rows, rest);
    };
    desktop.home.write("maps/walls.tsx", R"(<tileset><tile id="1" class="brick"/></tileset>)");
    for (const char* command : {"tanks-editor", "open"}) {
        const fs::path file = desktop.home.write("maps/my.tmx", map("0,0,0,0"));
        start(fmt::format("{} '{}'", command, fs::relative(file).string()));
        desktop.click({260, 20});
        desktop.shortcut('s');
        EXPECT_TRUE(eventually([&] { return read_file(file) == map("6,6,6,6"); })) << command;
        program.reset();
    }
}

}  // namespace
}  // namespace upright::testing

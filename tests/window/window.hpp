// The real program in a window, with its files on a real disk.
#pragma once

#include <gtest/gtest.h>

#include <upright/replay/timeline.hpp>

#include "cabinet/shelves.hpp"
#include "platform/sdl/disk_storage.hpp"
#include "support/saves.hpp"
#include "window/desktop.hpp"

namespace upright::testing {

class Window : public ::testing::Test {
protected:
    void start(const std::string& arguments, const std::string& variables = "") {
        program.reset();
        program.emplace(desktop.environment() + variables + " '" PROGRAM "' " + arguments);
        ASSERT_TRUE(desktop.find_window("Upright"));
    }

    /// The contents of the first file below a folder of the program's that has that ending, or nothing.
    [[nodiscard]] std::string stored(const std::string& folder, std::string_view ending) const {
        std::error_code none;
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(desktop.home / "upright" / folder, none)) {
            if (file.path().extension() == ending) return desktop.home.read(file.path());
        }
        return {};
    }

    /// Waits until there are that many saves, and gives them.
    std::vector<Timeline> saves(std::size_t count) {
        DiskStorage disk(desktop.home / "upright", desktop.home / "upright");
        std::vector<Timeline> games;
        EXPECT_TRUE(eventually([&] { return (games = saved_games(cabinet, disk)).size() == count; })) << games.size();
        return games;
    }
    Timeline suspended() { return saves(1).at(0); }

    /// Presses Enter, and waits until another screen has been drawn, as a screen takes no press before that.
    static void go_on(const Desktop& screen) {
        // The top left corner holds each screen's heading, and nothing there moves.
        const auto corner = [&] {
            const Image shot = screen.screenshot();
            std::vector<Color> pixels;
            for (const Cell cell : Cells(Size{shot.size().w / 3, shot.size().h / 10})) pixels.push_back(shot[cell]);
            return pixels;
        };
        const std::vector<Color> before = corner();
        screen.hold(Desktop::enter);
        EXPECT_TRUE(eventually([&] { return corner() != before; }));
    }

    /// Whether the top of the window, above the panel, is exactly that of the paused game.
    [[nodiscard]] bool shows_paused(const Match& match) const {
        Canvas canvas(match.info().canvas);
        match.draw(canvas);
        canvas.fill(canvas.bounds(), colors::black.with_alpha(0.45f));
        const Image shot = desktop.screenshot();
        Image expected(shot.size());
        present(canvas.pixels(), {reinterpret_cast<std::uint32_t*>(expected.data()), shot.size(), shot.size().w});
        return shot.size().h > 0 && std::equal(shot.begin(), shot.begin() + shot.size().area() / 8, expected.begin());
    }

    const Cabinet cabinet = whole_cabinet();
    Desktop desktop;
    std::optional<Process> program;
};

}  // namespace upright::testing

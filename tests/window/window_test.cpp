#include <gtest/gtest.h>

#include <csignal>
#include <cstring>
#include <thread>
#include <upright/import.hpp>
#include <upright/play/timeline.hpp>

#include "cabinet/shelves.hpp"
#include "platform/sdl/disk_storage.hpp"
#include "support/saves.hpp"
#include "window/desktop.hpp"

namespace upright::testing {
namespace {

using namespace std::chrono_literals;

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

    Timeline suspended() {
        DiskStorage disk(desktop.home / "upright", desktop.home / "upright");
        std::vector<Timeline> games;
        EXPECT_TRUE(eventually([&] { return (games = saved_games(cabinet, disk)).size() == 1; }));
        return games.at(0);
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

TEST_F(Window, ShowsWhatTheKeysDidOnAFrenchKeyboardAndAtAnySize) {
    ASSERT_EQ(std::system((desktop.environment() + "setxkbmap fr").c_str()), 0);
    start("play classic-invaders");
    desktop.hold(Desktop::enter, 100ms);
    desktop.hold(Desktop::a, 300ms);
    desktop.hold(Desktop::space);
    std::this_thread::sleep_for(200ms);
    desktop.hold(Desktop::escape);
    const Timeline game = suspended();
    Buttons used;
    for (const Input& input : game.excerpt(0).inputs) used |= input[0];
    EXPECT_EQ(used, Button::left | Button::fire);
    EXPECT_TRUE(eventually([&] { return shows_paused(game.match()); }));
    desktop.resize({901, 555});
    EXPECT_TRUE(eventually([&] { return desktop.screenshot().size().w == 901 && shows_paused(game.match()); }));
    EXPECT_EQ(program->stop(SIGTERM), 0);
}

TEST_F(Window, OffersContinueAfterItIsKilledAndSavesAGif) {
    start("play classic-tank");
    desktop.hold(Desktop::enter, 100ms);
    desktop.hold(Desktop::right, 300ms);
    const Timeline game = suspended();
    program->stop(SIGKILL);
    start("");
    desktop.hold(Desktop::enter, 100ms);
    desktop.hold(Desktop::enter, 100ms);
    EXPECT_TRUE(eventually([&] { return shows_paused(suspended().match()); }));
    desktop.hold(Desktop::f9);
    EXPECT_TRUE(eventually([&] { return stored("exports", ".gif").starts_with("GIF89a"); }));
}

TEST_F(Window, SoundIsNeitherSilentNorClipped) {
    start("", "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE='" + (desktop.home / "sound").string() + "' 2>/dev/null");
    for (int press = 0; press < 10; ++press) desktop.hold(Desktop::right);
    ASSERT_TRUE(eventually([&] { return desktop.home.read("sound").size() > 400'000; }));
    const std::string bytes = desktop.home.read("sound");
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    const auto [least, most] = std::ranges::minmax(samples);
    EXPECT_GT(most, 0.02);
    EXPECT_LT(std::max(most, -least), 0.96);
}

}  // namespace
}  // namespace upright::testing

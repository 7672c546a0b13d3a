#include <csignal>
#include <cstring>
#include <thread>

#include "window/window.hpp"

namespace upright::testing {
namespace {

using namespace std::chrono_literals;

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
    go_on(desktop);
    go_on(desktop);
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

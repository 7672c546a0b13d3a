// The real mouse and keyboard, as a game in the real window gets them.
#include <gtest/gtest.h>

#include <upright/play/buttons.hpp>

#include "window/desktop.hpp"

namespace upright::testing {
namespace {

using namespace std::chrono_literals;

class WindowInput : public ::testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(desktop.find_window("Probe"));
        desktop.hold(Desktop::enter);
        ASSERT_TRUE(gets(R"("kind": 0)")) << printed();
    }

    [[nodiscard]] std::string printed() const { return desktop.home.read("input"); }
    /// Waits until the game has had this, after all that it was seen to have before.
    bool gets(const std::string& text) {
        const auto squeezed = [](std::string all) {
            std::erase(all, ' ');
            return all;
        };
        return eventually([&] {
            const std::size_t place = squeezed(printed()).find(squeezed(text), seen_);
            if (place != std::string::npos) seen_ = place + 1;
            return place != std::string::npos;
        });
    }
    bool holds(Buttons buttons) { return gets("\"buttons\":" + std::to_string(buttons.bits()) + ","); }

    Desktop desktop;
    Process program{desktop.environment() + "'" PROBE "' >'" + (desktop.home / "input").string() + "'"};

private:
    std::size_t seen_ = 0;
};

TEST_F(WindowInput, TheMouseArrivesInPixelsOfTheCanvasAndMayBeDraggedOut) {
    // The canvas of 320 x 180 is doubled, with 120 pixels above it.
    desktop.resize({640, 600});
    ASSERT_TRUE(eventually([&] {
        const Image shot = desktop.screenshot();
        return shot.size().w == 640 && shot[{300, 100}] != colors::navy && shot[{300, 130}] == colors::navy;
    }));
    desktop.point({200, 220});
    EXPECT_TRUE(gets(R"("pointer":[100,50],"kind":1)")) << printed();
    for (const auto& [number, button] : {std::pair(3, Button::right_click), {2, Button::middle_click}}) {
        for (const bool down : {true, false}) desktop.set_button(number, down);
        EXPECT_TRUE(holds(button));
    }
    for (const bool down : {true, false}) desktop.set_button(4, down);
    EXPECT_TRUE(gets(R"("wheel":1)"));
    desktop.set_button(1, true);
    EXPECT_TRUE(holds(Button::click));
    desktop.point({800, 20});
    EXPECT_TRUE(gets(R"("pointer":[400,-50])")) << printed();
    desktop.set_button(1, false);
    EXPECT_TRUE(holds({}));
}

TEST_F(WindowInput, KeysTypeWhileTheGameWantsTextAndTheWindowHasItsIcon) {
    desktop.hold(Desktop::t, 100ms);
    EXPECT_TRUE(holds({}));
    desktop.hold(Desktop::r);
    EXPECT_TRUE(gets(R"("text":"r")")) << printed();
    desktop.hold(Desktop::backspace);
    EXPECT_TRUE(gets(R"("text":"\)"));
    desktop.hold(Desktop::enter, 100ms);
    EXPECT_TRUE(gets(R"("text":"\)"));
    desktop.hold(Desktop::r);
    EXPECT_TRUE(holds(action_button(1))) << printed();
    EXPECT_EQ(desktop.icon_size(), (Size{66, 66}));
}

}  // namespace
}  // namespace upright::testing

// What a player does on each device, as it arrives in a game.
#include <upright/draw/image.hpp>

#include "probe/probe.hpp"
#include "support/arcade.hpp"

namespace upright::testing {
namespace {

constexpr Button dash = action_button(0);
constexpr Button reload = action_button(1);

class DeviceInput : public ::testing::Test {
protected:
    DeviceInput() {
        on_probe_tick = [this](const Input& input) { ticks.push_back(input); };
    }
    ~DeviceInput() override { on_probe_tick = {}; }

    /// Sends an event, and gives the first player's input soon afterwards.
    PlayerInput after(const Event& event) {
        arcade.send(event);
        arcade.wait(0.05);
        return ticks.back()[0];
    }
    /// The buttons that a player has held since this was last asked.
    Buttons seen(int player = 0) {
        arcade.wait(0.05);
        Buttons buttons;
        for (const Input& input : std::exchange(ticks, {})) buttons |= input[player];
        return buttons;
    }
    std::string typed() {
        arcade.wait(0.05);
        std::string text;
        for (const Input& input : ticks) text += input[0].text.view();
        return text;
    }
    void play() {
        arcade.choose("Play");
        arcade.wait(0.05);
    }

    std::vector<Input> ticks;
    const Cabinet cabinet = probe_cabinet<everything_info>();
    MemoryStorage disk;
    Arcade arcade{cabinet, disk};
};

TEST_F(DeviceInput, SticksLoseTheirDeadZoneAndNeverJumpOnTheWayBack) {
    play();
    EXPECT_EQ(after(event::PadStick{7, {0.2f, -0.2f}, true}), PlayerInput());
    EXPECT_EQ(after(event::PadStick{7, {0, -1}, true}).aim, StickTilt({0, -1}));
    EXPECT_EQ(after(event::PadStick{7, {NAN, 1}, true}), PlayerInput());
    EXPECT_NEAR(after(event::PadStick{7, {0.65f, 0}}).stick.x, 64, 1);
    int before = 127;
    for (int percent = 100; percent >= 0; --percent) {
        const PlayerInput input = after(event::PadStick{7, {percent / 100.f, 0}});
        EXPECT_LE(input.stick.x, before);
        EXPECT_EQ(input.has(Button::right), input.stick.x > 0) << percent;
        before = std::lround(input.stick.vector().x * 127);
    }
}

TEST_F(DeviceInput, ADeclaredTriggerIsAnalogAndTheOtherStillFires) {
    play();
    EXPECT_EQ(after(event::PadTrigger{7, false, 0.03f}), PlayerInput());
    EXPECT_NEAR(after(event::PadTrigger{7, false, 0.5f}).left_trigger, 128, 1);
    EXPECT_EQ(after(event::PadTrigger{7, false, 1}).left_trigger, 255);
    EXPECT_EQ(arcade.caption(), "Everything");
    EXPECT_EQ(after(event::PadTrigger{7, true, 1}).buttons(), Button::fire);
    arcade.send(event::PadTrigger{7, false, 0});
    EXPECT_EQ(after(event::PadPress{8, PadButton::left_trigger, true}).left_trigger, 255);
}

TEST_F(DeviceInput, ThePointerAppearsWhenUsedAndGoesWithAGamepad) {
    arcade.click({100, 60});
    arcade.wait(0.1);
    EXPECT_EQ(ticks.back()[0], PlayerInput());
    EXPECT_EQ(seen(), Buttons());
    const PlayerInput input = after(event::PointerState{.position = {-5, 20.5f}, .right = true, .middle = true});
    EXPECT_EQ(input.buttons(), Button::right_click | Button::middle_click);
    EXPECT_EQ(input.pointer, (Cell{-5, 20}));
    EXPECT_EQ(input.pointer_kind, PointerKind::mouse);
    EXPECT_TRUE(arcade.frame.shows_cursor);

    for (int i = 0; i < 9; ++i) after(event::PointerState{.position = {9, 9}, .wheel = 0.25f});
    int notches = 0;
    for (const Input& tick : ticks) notches += tick[0].wheel;
    EXPECT_EQ(notches, 2);
    EXPECT_EQ(after(event::PadStick{7, {1, 0}}).pointer_kind, PointerKind::none);
    arcade.wait(3.1);
    EXPECT_FALSE(arcade.frame.shows_cursor);
    EXPECT_EQ(after(event::PointerState{.position = {9, 9}, .left = true, .finger = true}).pointer_kind,
              PointerKind::finger);
}

TEST_F(DeviceInput, AMessageOverASmallCanvasDoesNotMoveThePointer) {
    play();
    arcade.shell().warn("Look");
    arcade.wait(0.05);
    ASSERT_EQ(arcade.frame.canvas->size().w, 640);
    EXPECT_EQ(after(event::PointerState{{200, 100}}).pointer, (Cell{100, 50}));
}

TEST_F(DeviceInput, APanelOverASmallCanvasDoesNotMoveThePicture) {
    play();
    const Frame playing = arcade.frame;
    const Size small = playing.canvas->size();
    arcade.press(Key::escape);
    ASSERT_GT(arcade.frame.canvas->size().w, small.w);
    for (int height = 100; height < 1200; height += 7) {
        const Size window{1280, height};
        EXPECT_EQ(fit(arcade.frame.canvas->size(), window, arcade.frame.enlarged),
                  fit(small, window, playing.enlarged));
    }
}

TEST_F(DeviceInput, ADoubleClickOnPlayDoesNotArriveButAThirdClickDoes) {
    // The canvas changes its size under the mouse.
    const auto click_on_play = [&] {
        const Vec2 canvas(arcade.frame.canvas->size());
        arcade.click(canvas / 2 - Vec2(220, 120) * (canvas.y / 360));
    };
    click_on_play();
    click_on_play();
    ASSERT_EQ(arcade.caption(), "Everything");
    EXPECT_EQ(seen(), Buttons());
    click_on_play();
    EXPECT_EQ(seen(), Button::click);
}

TEST_F(DeviceInput, TheClickThatResumesDoesNotArrive) {
    play();
    arcade.press(Key::escape);
    arcade.look();
    arcade.wait(0.6);
    after(event::PointerState{.position = {9, 9}, .right = true});
    ASSERT_NE(arcade.frame.playing, nullptr);
    after(event::PointerState{.position = {19, 9}, .right = true});
    EXPECT_EQ(seen(), Buttons());
}

TEST_F(DeviceInput, TypingTakesThePrintableKeysAndLeavesArrowsAndEscape) {
    play();
    after(event::TextTyped{"early"});
    after(event::KeyDown{{Key::t}});
    EXPECT_TRUE(arcade.frame.wants_text);
    arcade.send(event::KeyDown{{.key = Key::t, .repeat = true}});
    arcade.send(event::TextTyped{"t"});
    after(event::KeyUp{Key::t});
    seen();
    for (const Key key : {Key::p, Key::r, Key::space, Key::left_shift, Key::left}) arcade.press(key);
    arcade.send(event::TextTyped{"Zoë"});
    arcade.send(event::KeyDown{{Key::backspace}});
    arcade.send(event::KeyDown{{.key = Key::backspace, .repeat = true}});
    arcade.send(event::KeyUp{Key::backspace});
    after(event::LinkOpened{"a\nb", true});
    arcade.press(Key::escape);
    EXPECT_FALSE(arcade.frame.wants_text);
    arcade.choose("Resume");
    arcade.press(Key::enter);
    EXPECT_EQ(typed(), "Zoë\b\bab\n");
    EXPECT_EQ(seen(), Button::left);
    EXPECT_FALSE(arcade.frame.wants_text);
}

TEST_F(DeviceInput, AnActionTakesItsKeyAndButtonFromTheCabinet) {
    play();
    arcade.press(Key::r);
    arcade.press(Key::left_shift);
    EXPECT_EQ(seen(), reload | dash);
    arcade.press(PadButton::south);
    EXPECT_EQ(seen(), reload);
    after(event::KeyDown{{Key::space}});
    arcade.send(event::KeyDown{{Key::backspace}});
    EXPECT_TRUE(arcade.shows("Rewind"));
}

TEST_F(DeviceInput, EnterFiresForALonePlayerUnlessItHasJustWorkedAMenu) {
    play();
    EXPECT_EQ(seen(), Buttons());
    arcade.press(Key::enter);
    EXPECT_EQ(seen(), Button::fire);
}

TEST_F(DeviceInput, PlayersWhoShareTheKeyboardHaveTheirOwnKeys) {
    arcade.select("Players");
    for (const Key key : {Key::right, Key::up, Key::enter}) arcade.press(key);
    arcade.press(Key::period);
    EXPECT_EQ(seen(1), dash);
    arcade.press(Key::e);
    arcade.press(Key::r);
    EXPECT_EQ(seen(0), dash | reload);
}

TEST_F(DeviceInput, AReboundActionLastsAndIsInABackup) {
    for (const char* item : {"Settings", "Controls", "Reload 1"}) arcade.choose(item);
    arcade.press(Key::g);
    arcade.press(Key::escape);
    arcade.choose("Back up");
    ASSERT_EQ(arcade.exported.size(), 1u);

    MemoryStorage other_disk;
    Arcade other(cabinet, other_disk);
    other.send(event::FileOpened{{arcade.exported.begin()->first, arcade.exported.begin()->second}});
    for (MemoryStorage* storage : {&disk, &other_disk}) {
        Arcade again(cabinet, *storage);
        again.choose("Play");
        again.press(Key::g);
        EXPECT_EQ(seen(), reload);
        again.send(event::KeyDown{{Key::r}});
        EXPECT_TRUE(again.shows("Rewind"));
    }
}

TEST_F(DeviceInput, ControlsListsOnlyWhatTheGameUses) {
    const Cabinet by_pointer = probe_cabinet<pointer_info>();
    Arcade other(by_pointer, disk);
    other.choose("Play");
    other.wait(0.1);
    other.send(event::KeyDown{{Key::r}});
    EXPECT_EQ(other.caption(), "Pointer");
    other.press(Key::escape);
    for (const char* item : {"Settings", "Controls"}) other.choose(item);
    other.press(Key::down);
    EXPECT_EQ(other.caption(), "Controls: Pause 1 P");
}

TEST_F(DeviceInput, TouchGivesSticksActionsAndTriggers) {
    play();
    const PlayerInput input =
        after(event::TouchButtons{.held = dash, .stick = {0.55f, 0}, .aim = {0, 1}, .left_trigger = true});
    EXPECT_EQ(input.buttons(), dash | Button::right);
    EXPECT_NEAR(input.stick.x, 64, 1);
    EXPECT_EQ(input.aim.y, 127);
    EXPECT_EQ(input.left_trigger, 255);
    EXPECT_EQ(arcade.rumbling[Host::touch_screen], 0.5f);
}

TEST_F(DeviceInput, RumbleGoesToThePadInUseAndStopsWithAPauseButNotWithTheEnd) {
    play();
    arcade.send(event::PadPlugged{8, true});
    arcade.press(PadButton::east);
    EXPECT_EQ(arcade.rumbling, (std::map<int, float>{{7, 0.5f}}));
    arcade.press(PadButton::start);
    EXPECT_EQ(arcade.rumbling[7], 0);
    arcade.choose("Resume");
    arcade.send(event::KeyDown{{Key::digit0}});
    arcade.press(PadButton::up);
    EXPECT_EQ(arcade.rumbling[7], 0.5f);

    arcade.rumbling.clear();
    arcade.wait(1);
    arcade.choose("Watch");
    arcade.press(PadButton::west);
    arcade.wait(1);
    EXPECT_TRUE(arcade.rumbling.empty());
}

TEST_F(DeviceInput, RumbleCanBeTurnedOff) {
    for (const char* item : {"Settings", "Rumble"}) arcade.choose(item);
    arcade.press(Key::escape);
    play();
    arcade.press(PadButton::east);
    EXPECT_EQ(seen(), dash);
    EXPECT_TRUE(arcade.rumbling.empty());
}

/// A pad as a browser reports it: axis 2 is a trigger and axis 3 a hat, and both read 0 until they first move.
class RawPadInput : public DeviceInput {
protected:
    static constexpr float hat_at_rest = 1.2857f;

    void push(int button, int times = 1) {
        for (int i = 0; i < 2 * times; ++i) {
            pad.buttons[button] = i % 2 == 0;
            arcade.send(pad);
            arcade.wait(0.05);
        }
    }
    void move(int axis, std::initializer_list<float> values) {
        for (const float value : values) {
            pad.axes[axis] = value;
            arcade.send(pad);
            arcade.wait(0.03);
        }
        arcade.wait(0.2);
    }

    event::RawPad pad{3, "odd", "Odd pad", std::vector<bool>(8), std::vector<float>(4)};
};

TEST_F(RawPadInput, IsMappedWithThatPadAloneAndTheMappingLasts) {
    arcade.send(pad);
    EXPECT_TRUE(arcade.shows("new here"));
    push(5, 3);
    ASSERT_EQ(arcade.caption(), "Set up pad: Press up");
    for (const float way : {-1.f, 0.1429f, 0.7143f, -0.4286f}) move(3, {way, hat_at_rest});
    push(0);
    push(7);
    push(0);
    ASSERT_TRUE(arcade.shows("Press X")) << arcade.caption();
    push(5, 4);
    move(2, {-0.9f, 0.01f, 1, 0.01f, -1});
    push(5, 2);
    move(0, {-1, 0});
    move(1, {1, 0});
    ASSERT_TRUE(arcade.shows("right stick")) << arcade.caption();
    push(7);

    Arcade again(cabinet, disk);
    again.send(pad);
    again.choose("Play");
    pad.buttons[0] = true;
    pad.axes = {-1, 0, 0.01f, -0.7143f};
    again.send(pad);
    again.wait(0.1);
    EXPECT_EQ(ticks.back()[0].buttons(), dash | Button::up | Button::right);
    EXPECT_EQ(ticks.back()[0].stick, StickTilt({1, 0}));
    EXPECT_NEAR(ticks.back()[0].left_trigger, 128, 2);
}

TEST_F(RawPadInput, PausesAGameToBeMappedAndDoesNothingOnceThatIsCancelled) {
    play();
    arcade.send(pad);
    push(1);
    EXPECT_TRUE(arcade.shows("Set up pad"));
    arcade.press(Key::escape);
    arcade.choose("Resume");
    push(1);
    move(0, {1});
    EXPECT_EQ(arcade.caption(), "Everything");
    EXPECT_EQ(seen(), Buttons());
    arcade.press(Key::escape);
    for (const char* item : {"Settings", "Controls", "Set up pad"}) arcade.choose(item);
    EXPECT_TRUE(arcade.shows("Press A"));
}

TEST_F(RawPadInput, SurvivesAnyReports) {
    Random random(5);
    constexpr std::array<float, 9> values{0, 0, 1, -1, 0.1429f, hat_at_rest, NAN, 1e30f, -INFINITY};
    for (int i = 0; i < 1500; ++i) {
        pad.buttons.assign(random.one_in(20) ? 1 : 8, false);
        pad.axes.assign(random.one_in(20) ? 1 : 4, 0);
        pad.hats.assign(1, random.one_in(4) ? random.between(-2, 17) : 0);
        if (random.one_in(3)) pad.buttons[random.below(static_cast<int>(pad.buttons.size()))] = true;
        if (random.one_in(90)) pad.axes[0] = values[random.below(values.size())];
        arcade.send(pad);
        arcade.frames_per_second = 5;
        if (i % 8 == 0) arcade.wait(0.2);
    }
    Arcade again(cabinet, disk);
    EXPECT_EQ(again.caption().find('\n'), std::string::npos) << again.caption();
}

TEST(GameIcon, IsASquareOfItsArtOrElseAMessage) {
    const std::array<File, 1> files{{{"a.art", "sheet icon\nWWWW\nW..W\n"}}};
    const Cabinet drawn = probe_cabinet<everything_info>(files);
    MemoryStorage disk;
    const Image icon = Arcade(drawn, disk).shell().icon().value();
    EXPECT_EQ(icon.size(), (Size{64, 64}));
    EXPECT_EQ((icon[{0, 15}].a), 0);
    EXPECT_EQ((icon[{0, 16}].a), 255);

    const Cabinet bare = probe_cabinet<everything_info>();
    Arcade arcade(bare, disk);
    EXPECT_FALSE(arcade.shell().icon());
    EXPECT_TRUE(arcade.shows("\"icon\"")) << arcade.caption();
}

}  // namespace
}  // namespace upright::testing

#include <gtest/gtest.h>

#include <limits>
#include <upright/kit/game_menu.hpp>
#include <upright/play/output.hpp>
#include <upright/text/catalogue.hpp>

namespace upright::testing {
namespace {

struct Shop {
    GameMenu menu;
    GameMenuOptions options;
    bool open = true;
    int plays = 0;
    int sales = 0;
    bool music = false;
    int level = 0;
    int speed = 5;
    float volume = 0.5f;
    std::string name;
    int names = 0;
    int backs = 0;

    void step(Tick& tick) {
        if (!open) return;
        menu.step(tick, options);
        if (menu.button("Play")) ++plays;
        if (menu.button("Armour", {.enabled = false, .value = "50", .detail = "Stops one hit."})) ++sales;
        menu.toggle("Music", music);
        menu.choice("Level", level, {"Easy", "Normal", "Hard"});
        menu.slider("Speed", speed, 0, 10);
        menu.slider("Volume", volume);
        if (menu.text_field("Name", name, 4)) ++names;
        if (menu.button("Back", {.place = Rect{280, 330, 80, 20}}) || menu.back()) ++backs;
    }
};

template <class Game>
struct Player {
    Game game;
    TickState state;
    GameOutput output;
    PlayerInput input;
    std::string heard;

    void wait(int ticks = 1) {
        for (int i = 0; i < ticks; ++i) {
            output.begin_tick();
            state.step(game, {input}, &output);
            for (const SoundEvents::Event& sound : output.sounds) heard += sound.name + " ";
            input.text = {};
            input.wheel = 0;
        }
    }
    void hold(Buttons buttons, int ticks = 1) {
        input.set_buttons(buttons);
        wait(ticks);
    }
    void tap(Buttons buttons, int times = 1) {
        for (int i = 0; i < times; ++i) {
            hold(buttons);
            hold({});
        }
    }
    void point(Vec2 at) {
        input.point_at(at);
        wait();
    }
    void click(Vec2 at) {
        point(at);
        tap(Button::click);
    }
    void type(std::string_view text) {
        input.text = TypedText(text);
        wait();
    }
    void turn_wheel(int notches) {
        input.wheel = static_cast<std::int8_t>(notches);
        wait();
    }
};

struct GameMenuTest : ::testing::Test, Player<Shop> {
    GameMenuTest() { wait(); }
    [[nodiscard]] const GameMenuItem& item(int index) const { return game.menu.items()[index]; }
    [[nodiscard]] Vec2 middle(int index) const { return item(index).bounds.center(); }
};

TEST_F(GameMenuTest, KeysWorkEveryKindOfItem) {
    tap(Button::fire);
    tap(Button::down);
    tap(Button::fire);
    EXPECT_EQ(heard, "select move denied ");
    tap(Button::down);
    tap(Button::fire);
    tap(Button::down);
    tap(Button::left);
    tap(Button::down);
    tap(Button::right, 8);
    tap(Button::down);
    tap(Button::left, 2);
    tap(Button::special);
    EXPECT_EQ(game.plays, 1);
    EXPECT_EQ(game.sales, 0);
    EXPECT_TRUE(game.music);
    EXPECT_EQ(game.level, 2);
    EXPECT_EQ(game.speed, 10);
    EXPECT_FLOAT_EQ(game.volume, 0.4f);
    EXPECT_EQ(item(5).value, "40%");
    EXPECT_EQ(game.backs, 1);
    tap(Button::down, 3);
    EXPECT_EQ(game.menu.selected(), 0);
}

TEST_F(GameMenuTest, AHeldDirectionRepeatsUnlessItWasHeldBeforeTheMenuOpened) {
    hold(Button::down, 20);
    EXPECT_EQ(game.menu.selected(), 1);
    wait(6);
    EXPECT_EQ(game.menu.selected(), 3);
    game.open = false;
    wait();
    game.open = true;
    wait(60);
    EXPECT_EQ(game.menu.selected(), 3);
}

TEST_F(GameMenuTest, AResetMenuShowsNothingStale) {
    tap(Button::down);
    game.menu.reset();
    EXPECT_TRUE(game.menu.items().empty());
    wait();
    EXPECT_TRUE(item(0).selected);
}

TEST_F(GameMenuTest, IgnoresInputDuringItsDelay) {
    game.options.delay = 10;
    tap(Button::fire, 4);
    EXPECT_EQ(game.plays, 0);
    tap(Button::fire, 2);
    EXPECT_EQ(game.plays, 1);
}

TEST_F(GameMenuTest, AClickCountsWhenItIsPressedAndReleasedOnOneItem) {
    point(middle(0));
    hold(Button::click, 3);
    EXPECT_EQ(game.plays, 0);
    EXPECT_TRUE(item(0).pressed);
    point(middle(2));
    hold({});
    EXPECT_EQ(game.plays, 0);
    EXPECT_FALSE(game.music);
    click(middle(0));
    click(middle(1));
    click(item(3).value_area().corner() + Vec2(5, 5));
    EXPECT_EQ(game.plays, 1);
    EXPECT_EQ(game.sales, 0);
    EXPECT_EQ(game.level, 2);
    // The pointer lies still on an item, and the keys still lead away from it.
    tap(Button::up);
    wait(3);
    EXPECT_EQ(game.menu.selected(), 2);
    EXPECT_TRUE(game.menu.covers(middle(7)));
    EXPECT_FALSE(game.menu.covers({1, 1}));

    input.point_at(middle(0), PointerKind::finger);
    tap(Button::click);
    EXPECT_EQ(game.plays, 2);
}

TEST_F(GameMenuTest, ASliderFollowsADragAndTheWheel) {
    const Rect track = item(4).track();
    point({track.x + track.w * 0.2f, track.center().y});
    hold(Button::click);
    EXPECT_EQ(game.speed, 2);
    point({2000, middle(0).y});
    hold({});
    EXPECT_EQ(game.speed, 10);
    point(middle(4));
    turn_wheel(-3);
    EXPECT_EQ(game.speed, 7);
}

TEST_F(GameMenuTest, AFieldTakesTypingUpToItsLimit) {
    EXPECT_FALSE(output.wants_text);
    click(middle(6));
    EXPECT_TRUE(output.wants_text);
    type("Zoë\t雪だ");
    EXPECT_EQ(game.name, "Zoë雪");
    point(middle(0));
    type("\b\be\nx");
    EXPECT_EQ(game.name, "Zoe");
    EXPECT_EQ(game.names, 1);
    EXPECT_EQ(game.menu.selected(), 7);
    EXPECT_FALSE(output.wants_text);
}

TEST_F(GameMenuTest, AGamepadSpellsAName) {
    game.menu.select(6);
    tap(Button::fire);
    tap(Button::up, 2);
    tap(Button::right, 6);
    tap(Button::left);
    tap(Button::up);
    EXPECT_EQ(game.names, 0);
    tap(Button::fire);
    EXPECT_EQ(game.name, "CAB");
    EXPECT_EQ(game.names, 1);
    EXPECT_EQ(game.backs, 0);
}

TEST_F(GameMenuTest, ALongListScrollsByKeysWheelAndFinger) {
    game.options.rows = 3;
    for (int index = 1; index <= 7; ++index) {
        tap(Button::down);
        ASSERT_EQ(game.menu.selected(), index);
        ASSERT_TRUE(item(index).visible);
    }
    EXPECT_FALSE(item(3).visible);
    turn_wheel(9);
    EXPECT_TRUE(item(0).visible);
    point(middle(2));
    hold(Button::click);
    point(middle(0));
    hold({});
    EXPECT_FALSE(item(1).visible);
    EXPECT_TRUE(item(4).visible);
    EXPECT_FALSE(game.music);
}

TEST_F(GameMenuTest, DirectionsGoByPlaceInColumns) {
    game.options = {.size = {100, 20}, .columns = 3};
    wait();
    tap(Button::left);
    EXPECT_EQ(game.menu.selected(), 2);
    tap(Button::left);
    tap(Button::down);
    EXPECT_EQ(game.menu.selected(), 4);
    EXPECT_EQ(middle(1).x, game.options.top.x);
}

TEST_F(GameMenuTest, DrawsInThePlayersLanguageWhateverTheCamera) {
    Catalogue catalogue;
    catalogue.add({"de.po", "msgid \"Easy\"\nmsgstr \"Leicht\"\n"});
    Canvas english({640, 360});
    Canvas moved({640, 360});
    Canvas german({640, 360}, nullptr, &catalogue);
    moved.set_camera({50, 70});
    for (Canvas* canvas : {&english, &moved, &german}) game.menu.draw(*canvas);
    EXPECT_EQ(english.hash(), moved.hash());
    EXPECT_NE(english.hash(), german.hash());
}

TEST_F(GameMenuTest, MarksASelectedItemThatIsDisabledOnlyByItsBorder) {
    Canvas before({640, 360});
    Canvas after({640, 360});
    wait();
    game.menu.draw(before);
    tap(Button::down);
    game.menu.draw(after);
    const GameMenuItem& armour = game.menu.items()[1];
    ASSERT_TRUE(armour.selected);
    const Cell border = cell_of({armour.bounds.x, armour.bounds.center().y});
    const Cell face = border + Cell{4, 0};
    EXPECT_NE(before.pixel(border), after.pixel(border));
    EXPECT_EQ(before.pixel(face), after.pixel(face));
}

TEST_F(GameMenuTest, KeepsItsValuesInRangeUnderRandomInputAndLayouts) {
    constexpr std::array sizes{22.f, 22.f, 60.f, 0.f, -9.f, 1e30f, std::numeric_limits<float>::quiet_NaN()};
    Random random(3);
    Canvas canvas({640, 360});
    for (int i = 0; i < 3000; ++i) {
        if (i % 100 == 0) {
            const int columns = random.between(-1, 4);
            game.options = {.size = {150, random.pick(sizes)}, .columns = columns, .rows = random.between(-1, 3)};
        }
        if (random.one_in(3)) input.set_buttons(Buttons::from_bits(random.below(512) & random.below(512)));
        if (random.one_in(3)) input.point_at({random.below(640), random.below(360)});
        if (random.one_in(9)) input.text = TypedText(random.one_in(2) ? "ab\b" : "c\n");
        if (random.one_in(9)) input.wheel = static_cast<std::int8_t>(random.between(-3, 3));
        if (random.one_in(200)) game.menu.select(random.between(-5, 20));
        game.open = !random.one_in(100);
        wait();
        if (i % 20 == 0) game.menu.draw(canvas);
        ASSERT_TRUE(game.speed >= 0 && game.speed <= 10 && game.volume >= 0 && game.volume <= 1);
        ASSERT_LE(game.name.size(), 4);
    }
    EXPECT_EQ(game.sales, 0);
    EXPECT_GT(game.plays, 0);
}

struct Dragger {
    PointerDrag drag;
    std::string log;
    Vec2 moved;

    void step(Tick& tick) {
        drag.step(tick.pad());
        moved += drag.motion();
        if (drag.pressed()) log += 'p';
        if (drag.started()) log += 's';
        if (drag.dropped()) log += 'd';
        if (drag.clicked()) log += 'c';
    }
};

TEST(PointerDrag, TellsAClickFromADrag) {
    Player<Dragger> player;
    player.point({10, 10});
    player.hold(Button::click);
    player.point({12, 10});
    player.hold({});
    player.hold(Button::click);
    player.point({13, 10});
    player.point({30, 10});
    player.point({12, 11});
    player.hold({}, 2);
    EXPECT_EQ(player.game.log, "pcpsd");
    EXPECT_EQ(player.game.moved, Vec2(0, 1));

    // A flick moves and lets go on one tick.
    player.hold(Button::click);
    player.input.point_at({90, 90});
    player.hold({}, 3);
    player.hold(Button::click);
    player.game.drag.cancel();
    player.hold({});
    EXPECT_EQ(player.game.log, "pcpsdpsdp");
}

}  // namespace
}  // namespace upright::testing

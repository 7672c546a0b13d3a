// Sticks, triggers, the pointer, text and a game's own actions, from where they come in to the replay.
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <upright/kit/steering.hpp>
#include <upright/play/input_queue.hpp>
#include <upright/play/key_script.hpp>
#include <upright/play/testing.hpp>
#include <upright/replay/timeline.hpp>

#include "support/errors.hpp"

namespace upright::testing {
namespace {

constexpr Controls everything{.stick = "Move",
                              .aim = "Aim",
                              .left_trigger = "Brake",
                              .right_trigger = "Drive",
                              .pointer = "Point",
                              .text = "Type",
                              .actions = {{"dash", "Dash", Key::left_shift}, {"reload", "Reload", Key::r}}};

/// Adds up all that it reads.
struct Reader {
    static constexpr GameInfo info{.id = "reader", .title = "Reader", .canvas = {320, 200}, .controls = everything};

    Vec2 sum;
    std::string typed;
    int score = 0;

    void step(Tick& tick) {
        for (int player = 0; player < max_players; ++player) {
            const Pad& pad = tick.pad(player);
            sum += pad.stick() + pad.aim() * 2 + pad.pointer() / 100 + Vec2{pad.left_trigger(), pad.right_trigger()};
            typed += pad.text();
            score += pad.wheel() + pad.pressed("dash") + 100 * pad.released("reload") + pad.pressed(any_click);
        }
    }
    void draw(Canvas& /*canvas*/) const {}
    void trace(Trace& trace) const {
        trace("sum", sum);
        trace("typed", typed.size());
    }
};

Cartridge reader_with(const Controls& controls) {
    Cartridge game = cartridge<Reader>();
    game.info.controls = controls;
    return game;
}

Timeline mashed(int ticks) {
    Timeline timeline(cartridge<Reader>());
    for (const Input& input : Masher(5, Reader::info).take(ticks)) timeline.play(input);
    return timeline;
}

Timeline verified(const Cartridge& game, const std::string& bytes) {
    Timeline timeline(game, decode_replay({"a.replay", bytes}), "a.replay");
    timeline.seek(timeline.length());
    return timeline;
}

TEST(Controls, EverythingRewindsAndReplays) {
    Timeline played = mashed(900);
    const Reader at_900 = played.match().game<Reader>();
    EXPECT_GT(at_900.typed.size(), 100);
    EXPECT_GT(at_900.score, 1000);
    EXPECT_EQ(verified(cartridge<Reader>(), played.encode()).match().game<Reader>().typed, at_900.typed);

    played.seek(300);
    EXPECT_EQ(played.match().trace_line(), mashed(300).match().trace_line());
    for (const Input& input : Masher(6, Reader::info).take(300)) played.play(input);
    EXPECT_EQ(verified(cartridge<Reader>(), played.encode()).match().trace_line(), played.match().trace_line());
    check_determinism(cartridge<Reader>(), {}, Masher(1, Reader::info).take(30));
}

TEST(Controls, AStoredReplayOfVersion2WithEveryKindOfInputStillPlays) {
    std::ostringstream bytes;
    bytes << std::ifstream(FIXTURES "/every-input-2.replay", std::ios::binary).rdbuf();
    const Timeline stored = verified(cartridge<Reader>(), bytes.str());
    EXPECT_EQ(stored.length(), 300);
    EXPECT_NE(stored.match().game<Reader>().typed.find("游"), std::string::npos);
}

struct Plain {
    static constexpr GameInfo info{.id = "plain", .title = "Plain"};
    void step(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
};

TEST(Controls, OnlyWhatAGameReadsIsRecorded) {
    Timeline all(cartridge<Plain>());
    Timeline buttons(cartridge<Plain>());
    for (const Input& input : Masher(5, Reader::info).take(600)) all.play(input);
    for (const Input& input : Masher(5).take(600)) buttons.play(input);
    EXPECT_EQ(all.encode(), buttons.encode());
}

TEST(Controls, AskingForWhatIsNotDeclaredSaysWhatToAdd) {
    Controls controls = everything;
    controls.aim = "";
    EXPECT_EQ(error_of([&] { Match(reader_with(controls)).step(); }),
              "the game reads pad.aim(), so its GameInfo needs .controls = {.aim = \"What it does\"}");
    controls = everything;
    controls.actions = {{"dsah", "Dash"}};
    EXPECT_TRUE(error_of([&] { Match(reader_with(controls)).step(); }).starts_with("unknown action \"dash\""));
    for (const std::string_view id : {"fire", "click", "dash", "Big Jump", ""}) {
        controls.actions = {{"dash", "Dash"}, {id, "Other"}};
        EXPECT_TRUE(error_of([&] { Match(reader_with(controls)).step(); }).starts_with("the action id")) << id;
    }
}

TEST(Controls, TheSixteenthActionWorks) {
    constexpr Controls controls{.actions = {{"a"},
                                            {"b"},
                                            {"c"},
                                            {"d"},
                                            {"e"},
                                            {"f"},
                                            {"g"},
                                            {"h"},
                                            {"i"},
                                            {"j"},
                                            {"k"},
                                            {"l"},
                                            {"m"},
                                            {"n"},
                                            {"o"},
                                            {"p"}}};
    Cartridge game = cartridge<Plain>();
    game.info.controls = controls;
    Timeline timeline(game);
    timeline.play(read_key_script({"a", "1 4:p"}, controls).at(0));
    EXPECT_TRUE(verified(game, timeline.encode()).match().tick_state().pads[3].pressed("p"));
}

TEST(Controls, AReplayKnowsItsActionsById) {
    Timeline played = mashed(600);
    Controls controls = everything;
    controls.actions = {{"jump", "Jump"}, {"reload", "Reload"}, {"dash", "Dash"}};
    EXPECT_EQ(verified(reader_with(controls), played.encode()).match().score(), played.match().score());
    EXPECT_EQ(play_again(reader_with(controls), played.recording()).match().score(), played.match().score());
    controls.actions = {{"dash", "Dash"}};
    EXPECT_EQ(error_of([&] { verified(reader_with(controls), played.encode()); }),
              "a.replay: it uses the action \"reload\", which the game does not have");
}

TEST(Controls, AnyNumberIsSafe) {
    PlayerInput input;
    input.stick = Vec2{NAN, INFINITY};
    input.aim = Vec2{3, 4};
    input.point_at({1e30f, NAN});
    EXPECT_EQ(input.stick.vector(), Vec2(0, 1));
    EXPECT_NEAR(input.aim.vector().x, 0.6, 0.01);
    EXPECT_EQ(input.pointer, (Cell{PlayerInput::max_pointer, 0}));
}

TEST(InputLog, BehavesAsAVectorDoes) {
    Random random(3);
    Masher masher(3, Reader::info);
    InputLog log;
    std::vector<Input> plain;
    for (int round = 0; round < 40; ++round) {
        for (int left = random.below(400); left > 0; --left) {
            const int ticks = random.one_in(100) ? random.below(600) : 1;
            const Input input = masher.next();
            log.append(input, ticks);
            plain.insert(plain.end(), ticks, input);
        }
        plain.resize(random.one_in(4) ? plain.size() / 256 * 256 : random.below(std::ssize(plain) + 100));
        log.resize(plain.size());
        ASSERT_TRUE(std::ranges::equal(log, plain));

        const int end = random.between(0, plain.size());
        ByteWriter out;
        log.write(out, end);
        ByteReader in({"a", out.bytes()});
        ASSERT_EQ(InputLog::read(in, end), InputLog(std::span(plain).first(end)));
        ASSERT_EQ(in.remaining(), 0);
    }
}

TEST(InputLog, LongAnHourOfMouseAndKeysIsUnderAMegabyte) {
    Timeline timeline(reader_with(everything));
    Masher keys(1);
    Random random(1);
    Vec2 place;
    // The mouse never rests, and goes up to 60 pixels a tick along each axis.
    for (int tick = 0; tick < 60 * 60 * 60; ++tick) {
        PlayerInput input = keys.next()[0].buttons();
        if (tick % 10 < 5) input |= Button::click;
        place += random.inside({-60, -60, 120, 120});
        place = {std::clamp(place.x, 0.f, 640.f), std::clamp(place.y, 0.f, 360.f)};
        input.point_at(place);
        timeline.play({input});
    }
    EXPECT_LT(timeline.encode().size(), 800'000);
}

PlayerInput mouse_at(Vec2 place, Buttons held = {}) {
    PlayerInput input = held;
    input.point_at(place);
    return input;
}

TEST(InputQueue, AQuickDragArrivesAtBothOfItsEnds) {
    InputQueue queue;
    for (const PlayerInput& now : {mouse_at({10, 10}, Button::click), mouse_at({50, 10}, Button::click),
                                   mouse_at({90, 10}), mouse_at({200, 10})}) {
        queue.set(0, now);
    }
    EXPECT_EQ(queue.next()[0], mouse_at({10, 10}, Button::click));
    EXPECT_EQ(queue.next()[0], mouse_at({90, 10}));
    EXPECT_EQ(queue.next()[0], mouse_at({200, 10}));
}

TEST(InputQueue, LosesNoTextAndNoPartOfANotch) {
    InputQueue queue;
    std::string text;
    for (int count = 0; count < 30; ++count) text += "游a😀";
    queue.type(1, text);
    std::string arrived;
    int notches = 0;
    for (int tick = 0; tick < 12; ++tick) {
        queue.turn_wheel(1, -0.25f);
        const PlayerInput input = queue.next()[1];
        const std::string_view piece = input.text.view();
        EXPECT_TRUE(piece.empty() || (piece[0] & 0xc0) != 0x80);
        arrived += piece;
        notches += input.wheel;
    }
    EXPECT_EQ(arrived, text);
    EXPECT_EQ(notches, -3);
}

std::vector<Input> keys_of(std::string_view text) { return read_key_script({"a", text}, everything); }

TEST(KeyScript, ReadsEveryKindOfInput) {
    const std::vector<Input> keys = keys_of(
        "2 stick=0.3,-1 aim=1,0 pointer=250,200 click right-click wheel=1 text=\"Zoë # \\\"1\\b\" 2:stick=1,0 "
        "dash left-trigger=1 # text=\"\n1");
    ASSERT_EQ(keys.size(), 3);
    PlayerInput first =
        mouse_at({250, 200}, Button::up | Button::click | Button::right_click | everything.action("dash"));
    first.stick = Vec2{0.3f, -1};
    first.aim = Vec2{1, 0};
    first.left_trigger = 255;
    EXPECT_EQ(keys[1][0], first);
    first.wheel = 1;
    first.text = TypedText("Zoë # \"1\b");
    EXPECT_EQ(keys[0][0], first);
    EXPECT_EQ(keys[0][1].stick.vector(), Vec2(1, 0));
    EXPECT_EQ(keys[2], Input{mouse_at({250, 200})});
    EXPECT_EQ(keys_of("1 Pointer = 5, 6\tDASH 2:text= \"a: b\""), keys_of("1 pointer=5,6 dash 2:text=\"a: b\""));
}

TEST(KeyScript, NamesThePlaceOfABadValue) {
    const auto error = [](std::string_view text) { return error_of([&] { return keys_of(text); }); };
    EXPECT_EQ(error("1 stick=1"), "a:1:9: expected two numbers such as 1,0, but found \"1\"");
    EXPECT_TRUE(error("1 aim=0,2").starts_with("a:1:9: expected a number from -1 to 1"));
    EXPECT_TRUE(error("1 stik=0,1").starts_with("a:1:3: unknown control \"stik\"; did you mean \"stick\"?"));
    EXPECT_EQ(error("1 text=\"Zoë\\"), "a:1:3: the text has no closing quote");
    EXPECT_EQ(error("1 text=Zoë"), "a:1:8: expected a text between double quotes");
    EXPECT_EQ(error("1 text=\"" + std::string(32, 'a') + '"'), "a:1:1: the text needs more ticks: each takes 31 bytes");
    EXPECT_EQ(keys_of("2 text=\"" + std::string(32, 'a') + '"')[1][0].text.view(), "a");
}

Vec2 steered(std::string_view keys) {
    Pad pad;
    PlayerSteering steering;
    Vec2 position{100, 100};
    for (const Input& input : keys_of(keys)) {
        pad.update(input[0]);
        position += steering.step(pad, position, 2);
    }
    return position;
}

TEST(Steering, FollowsWhateverWasUsedLast) {
    EXPECT_EQ(steered("10 pointer=300,100"), Vec2(120, 100));
    EXPECT_EQ(steered("99 pointer=105,100"), Vec2(105, 100));
    EXPECT_NEAR(steered("10 stick=0.5,0").x, 110, 0.1);
    EXPECT_EQ(steered("1 pointer=300,100\n6 left\n9 pointer=304,100 click"), Vec2(90, 100));
    EXPECT_EQ(steered("1 pointer=300,100\n6 left\n9 pointer=320,100"), Vec2(108, 100));
    EXPECT_EQ(steered("5 left\n5\n9 pointer=300,100\n9 pointer=303,100"), Vec2(90, 100));
    EXPECT_EQ(steered("5 left\n9 pointer=300,100 click"), Vec2(108, 100));
    EXPECT_EQ(steered("5 finger=500,300\n9 finger=500,290\n1\n5 finger=20,20"), Vec2(100, 90));
}

}  // namespace
}  // namespace upright::testing

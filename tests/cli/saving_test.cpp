#include <gmock/gmock.h>

#include <upright/cabinet.hpp>

#include "support/scratch.hpp"

namespace upright::testing {
namespace {

using ::testing::HasSubstr;

/// Fire earns gold, Up marks a checkpoint, and Down ends it. Fire still earns in its own ending.
struct Digger {
    static constexpr GameInfo info{.id = "digger", .title = "Digger", .shell = {.end_panel = false}};

    int score;
    std::string name;
    std::vector<int> bag;

    explicit Digger(Setup& setup)
        : score(setup.saved("gold", 1)), name(setup.saved("name", "")), bag(setup.saved("bag", std::vector<int>())) {
        setup.restore(score);
    }
    void step(Tick& tick) {
        if (tick.pad().held(Button::fire)) tick.earn("gold", 1);
        if (tick.pad().held(Button::fire)) ++score;
        if (tick.pad().held(Button::up)) tick.checkpoint(score);
        if (tick.pad().held(Button::down)) tick.finish(Outcome::won);
    }
    void draw(Canvas& /*canvas*/) const {}
};

/// The exit status, and then all that was printed.
std::string digger(std::vector<std::string> words) {
    words.insert(words.begin(), "digger");
    std::vector<char*> arguments;
    arguments.reserve(words.size());
    for (std::string& word : words) arguments.push_back(word.data());
    ::testing::internal::CaptureStdout();
    ::testing::internal::CaptureStderr();
    const Cabinet cabinet{.id = "digger", .title = "Digger", .games = {cartridge<Digger>()}};
    const int status = run(cabinet, static_cast<int>(arguments.size()), arguments.data());
    const std::string out = ::testing::internal::GetCapturedStdout();
    return std::to_string(status) + " " + out + ::testing::internal::GetCapturedStderr();
}

TEST(SimSaving, TakesValuesAndPrintsWhatBecomesOfThem) {
    const Scratch folder;
    const std::string line =
        digger({"sim", "--saved", "gold=40", "--saved", "name=Zoë", "--saved", "bag=[1,2]", "--saved", "unread=1",
                "--keys", folder.write("keys", "2 fire\n1 up\n5 fire\n"), "--record", folder / "run"});
    EXPECT_THAT(line, HasSubstr(R"("saved": {"bag": [1, 2], "gold": 47, "name": "Zoë"})"));
    EXPECT_EQ(digger({"replay", folder / "run", "--verify"}), line);

    const std::string resumed = digger({"sim", "--checkpoint", folder / "run", "--ticks", "1"});
    EXPECT_THAT(resumed, HasSubstr(R"("score": 42)"));
    EXPECT_THAT(resumed, HasSubstr(R"("gold": 42)"));
}

TEST(SimSaving, AKeyFileGoesOnIntoAGamesOwnEnding) {
    const Scratch folder;
    EXPECT_THAT(digger({"sim", "--keys", folder.write("keys", "1 down\n2 fire\n"), "--record", folder / "run"}),
                HasSubstr(R"("gold": 3)"));
    EXPECT_THAT(digger({"sim", "--checkpoint", folder / "run"}), HasSubstr("it has no checkpoint"));
}

TEST(SimSaving, RefusesFaultyValues) {
    EXPECT_EQ(digger({"sim", "--saved", "gold"}), "2 digger: --saved \"gold\" should read NAME=VALUE\n");
    EXPECT_TRUE(digger({"sim", "--saved", "bag=[1,"}).starts_with("2 digger: --saved bag: "));
}

}  // namespace
}  // namespace upright::testing

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <upright/play/match.hpp>
#include <upright/upright.hpp>

namespace upright::testing {
namespace {

struct Fencer {
    static constexpr GameInfo info{.id = "fencer", .title = "Fencer"};

    Slices lunge;

    explicit Fencer(Setup& setup) : lunge(setup.slices("hero/lunge")) {}
    void step(Tick&) {}
    void draw(Canvas&) const {}
};

std::string export_with_reach(int reach) {
    constexpr std::string_view frame = R"({"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 50,
        "spriteSourceSize": {"x": 0, "y": 0, "w": 4, "h": 4}})";
    return fmt::format(R"({{"frames": [{0}, {0}], "meta": {{"frameTags": [{{"name": "lunge", "from": 0, "to": 1}}],
        "slices": [{{"name": "tip", "keys": [{{"frame": 1, "bounds": {{"x": 2, "y": 0, "w": {1}, "h": 1}}}}]}}]}}}})",
                       frame, reach);
}

TEST(Slices, ReachTheRulesAndStayInTheReplayWithoutPixels) {
    const std::string json = export_with_reach(5);
    const std::string png = encode_png(Image({4, 4}));
    const std::array files{File{"hero.json", json}, File{"hero.png", png}};
    const Cartridge game = cartridge<Fencer>(Files(files));
    const MatchConfig recorded = Match(game).config();

    game.assets.replace({"hero.png", encode_png(Image({4, 4}, colors::red))});
    EXPECT_EQ(Match(game).config().content, recorded.content);

    game.assets.replace({"hero.json", export_with_reach(9)});
    const auto tip_at = [](const Match& match, int age) {
        const Slices& lunge = match.game<Fencer>().lunge;
        return lunge.hitbox("tip", lunge.frame_at_age(age), {100, 50});
    };
    EXPECT_EQ(tip_at(Match(game), 3), (Rect{100, 48, 9, 1}));
    EXPECT_EQ(tip_at(Match(game, recorded), 3), (Rect{100, 48, 5, 1}));
    EXPECT_EQ(tip_at(Match(game, recorded), 2), std::nullopt);
    EXPECT_FALSE(Match(game).game<Fencer>().lunge.finished(5));
    EXPECT_TRUE(Match(game).game<Fencer>().lunge.finished(6));
}

}  // namespace
}  // namespace upright::testing

// Play with bots and random buttons, rewinds and resumes. SOAK_TICKS sets the ticks for each mode of each game.
#include <cstdlib>

#include "cabinet/every_game.hpp"

namespace upright::testing {
namespace {

class Soak {
public:
    Soak(const Cartridge& game, const MatchConfig& config)
        : game_(game), timeline_(game, config), bot_(timeline_.match()), masher_(config.seed), random_(config.seed) {}

    /// Gives the ticks played, which are fewer if the game ends and is not rewound.
    int run(int ticks) {
        int played = 0;
        while (played < ticks && !match().over()) {
            played += play(random_.between(1, 400));
            if (random_.one_in(3)) rewind();
            // Each resume plays the whole game again, so they grow rarer.
            if (random_.one_in(4 + match().ticks() / 400)) resume();
        }
        resume();
        return played;
    }

private:
    [[nodiscard]] const Match& match() const { return timeline_.match(); }

    int play(int ticks) {
        const bool mashes = random_.one_in(3);
        for (int tick = 0; tick < ticks; ++tick) timeline_.play(mashes ? masher_.next() : bot_.play(match()));
        Canvas canvas(game_.info.canvas);
        match().draw(canvas, {.language = random_.pick(std::array{"en", "zh", "ja"}), .hitboxes = true});
        return ticks;
    }

    void rewind() {
        const int now = match().ticks();
        const std::uint64_t hash = match().hash();
        const int back = std::max(0, now - random_.between(1, 300));
        timeline_.seek(back);
        timeline_.seek(now);
        EXPECT_EQ(match().hash(), hash) << "after a rewind from tick " << now;
        timeline_.seek(back);
    }

    void resume() {
        Timeline resumed(game_, decode_replay({"soak", timeline_.encode()}), "soak");
        resumed.seek(resumed.length());
        EXPECT_EQ(resumed.match().hash(), match().hash()) << "after resuming at tick " << match().ticks();
        timeline_ = std::move(resumed);
    }

    const Cartridge& game_;
    Timeline timeline_;
    Autopilot bot_;
    Masher masher_;
    Random random_;
};

TEST_P(EveryGame, SurvivesASoak) {
    const char* const wanted = std::getenv("SOAK_TICKS");
    const int ticks = wanted ? std::stoi(wanted) : 1500;
    // Short enough that many choices get their turn.
    constexpr int longest_game = 50'000;
    Random random(3);
    for (std::size_t mode = 0; mode < modes(random).size(); ++mode) {
        for (int left = ticks; left > 0 && !HasFailure();) {
            const MatchConfig config = modes(random)[mode];
            SCOPED_TRACE(described(config));
            left -= Soak(game, config).run(std::min(left, longest_game));
        }
    }
}

}  // namespace
}  // namespace upright::testing

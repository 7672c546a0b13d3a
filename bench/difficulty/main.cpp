// How hard each stage is: the lives that a bot with a person's reactions and lapses loses on it, on average.
#include <upright/play/match.hpp>

#include "barrage/barrage.hpp"
#include "cabinet/shelves.hpp"
#include "invaders/invaders.hpp"
#include "report.hpp"
#include "snake/snake.hpp"
#include "tanks/tanks.hpp"

namespace upright::bench {
namespace {

constexpr int reaction = 15;
constexpr int tries = 50;

template <class Game>
struct Course {
    const char* option = nullptr;
    int stages = 0;
    Choices choices;
    typename Game::Bot bot;
    /// About once in so many ticks, its hands stay as they are for one reaction time.
    int ticks_between_lapses = 240;
    int (*lives)(const Game&) = nullptr;
    bool (*cleared)(const Game&) = nullptr;
};

/// A game that is lost counts with all of its lives.
template <class Game>
int lives_lost(const Course<Game>& course, Match match) {
    auto bot = course.bot;
    Random random(match.config().seed);
    Buttons held;
    int lapse = 0;
    int lost = 0;
    int lives = course.lives(match.game<Game>());
    while (!match.over() && !course.cleared(match.game<Game>()) && match.ticks() < 40'000) {
        lapse = random.one_in(course.ticks_between_lapses) ? reaction : std::max(lapse - 1, 0);
        if constexpr (requires { bot.play(match.game<Game>(), 0); }) {
            if (lapse == 0) held = bot.play(match.game<Game>(), 0);
        } else if (lapse == 0) {
            held = bot.play(match.game<Game>(), 0, match.tick_state());
        }
        match.step({held});
        const int before = std::exchange(lives, course.lives(match.game<Game>()));
        lost += std::max(before - lives, 0);
    }
    return match.outcome() == Outcome::lost ? lost + lives : lost;
}

template <class Game>
void measure(Report& report, Course<Game> course) {
    if (!report.wants(Game::info.id)) return;
    const Cartridge game = whole_cabinet().game(Game::info.id);
    for (int stage = 1; stage <= course.stages; ++stage) {
        course.choices[course.option] = std::to_string(stage);
        int lost = 0;
        for (std::uint64_t seed = 1; seed <= tries; ++seed)
            lost += lives_lost(course, Match(game, {seed, course.choices}));
        report.record(fmt::format("{}-{}", Game::info.id, stage), static_cast<double>(lost) / tries, "lives");
    }
}

void measure_all(Report& report) {
    measure<invaders::Invaders>(
        report, {.option = "wave",
                 .stages = invaders::campaign_waves,
                 .bot = {.skill = {.reaction = reaction, .error = 3}},
                 // With fewer, it dodges every wave's bombs alike.
                 .ticks_between_lapses = 30,
                 .lives = [](const auto& game) { return game.rules.cannons()[0].lives; },
                 .cleared = [](const auto& game) { return game.rules.phase().is(invaders::Phase::tally); }});
    measure<tanks::Tanks>(report,
                          {.option = "stage",
                           .stages = tanks::campaign_stages,
                           .bot = {.reaction = reaction},
                           .lives = [](const auto& game) { return game.rules.players()[0].lives; },
                           .cleared = [](const auto& game) { return game.rules.phase().is(tanks::Phase::tally); }});
    measure<snake::Snake>(report,
                          {.option = "level",
                           .stages = snake::campaign_levels,
                           .bot = {snake::PlayerBot(2)},
                           .lives = [](const auto& game) { return game.rules.lives(); },
                           .cleared = [](const auto& game) { return game.rules.phase().is(snake::Phase::result); }});
    measure<barrage::Barrage>(report, {.option = "stage",
                                       .stages = barrage::stage_count,
                                       .choices = {{"mode", "stage"}, {"difficulty", "hard"}},
                                       .bot = {.skill = {.reaction = reaction, .bombs = false}},
                                       .lives = [](const auto& game) { return game.rules.ships()[0].lives; },
                                       .cleared = [](const auto& /*game*/) { return false; }});
}

}  // namespace
}  // namespace upright::bench

int main(int argc, char** argv) {
    upright::bench::Report report(argc, argv);
    upright::bench::measure_all(report);
    return report.finish();
}

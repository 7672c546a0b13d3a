// Continue after a long and heavy run, and rewind in a game with a large state.
#include <chrono>
#include <upright/replay/continuing.hpp>

#include "cases.hpp"
#include "replay/heap.hpp"

namespace upright::bench {
namespace {

constexpr int quarter_hour = 15 * 60 * 60;

double seconds() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }

/// Has 2,000 enemies, which each avoid some of the others. It marks a checkpoint every 20 seconds.
struct Horde {
    static constexpr GameInfo info{.id = "horde", .title = "Horde"};

    int score = 0;
    std::vector<Vec2> enemies;

    explicit Horde(Setup& setup) : enemies(2000) {
        for (Vec2& enemy : enemies) enemy = setup.random().inside(Rect(info.canvas));
        setup.restore(*this);
    }
    void saved_fields(SavedFields& field) {
        field("score", score);
        field("enemies", enemies);
    }
    void step(Tick& tick) {
        const Vec2 hero = tick.random().inside(Rect(info.canvas));
        for (int index = 0; index < std::ssize(enemies); ++index) {
            Vec2 way = normalized(hero - enemies[index]);
            for (int other = std::max(0, index - 12); other < index; ++other)
                way += normalized(enemies[index] - enemies[other]) * 0.05f;
            enemies[index] += way;
        }
        score += enemies.back().x > hero.x ? 1 : 0;
        if (tick.every(1200)) tick.checkpoint(*this);
    }
    void draw(Canvas& canvas) const {
        for (const Vec2 enemy : enemies) canvas.fill(Rect::around(enemy, {2, 2}), colors::red);
    }
};

struct Hoard {
    static constexpr GameInfo info{.id = "hoard", .title = "Hoard"};

    std::vector<char> world = std::vector<char>(10'000'000);

    void step(Tick& tick) { ++world[tick.random().below(std::ssize(world))]; }
    void draw(Canvas& /*canvas*/) const {}
};

void time_continue(Report& report) {
    if (!report.wants("continue")) return;
    const Cartridge game = cartridge<Horde>();
    Timeline timeline(game);
    while (timeline.length() < quarter_hour + 600) timeline.play({});
    const std::string file = timeline.encode();

    double began = seconds();
    Timeline(game, decode_replay({"", file}), "").seek(timeline.length());
    report.record("continue-whole-run", (seconds() - began) * 1e3, "ms");
    began = seconds();
    const auto run = continue_run(game, decode_replay({"", file}), {seconds, end_pictures_of(timeline.match())});
    report.record("continue", (seconds() - began) * 1e3, "ms", 1000);
    report.record("continue-ticks-lost", timeline.length() - (run ? run->timeline.match().run_ticks() : 0), "ticks");
}

void time_large_rewind(Report& report) {
    if (!report.wants("large-state")) return;
    const std::size_t before = heap_in_use();
    std::size_t most = 0;
    Timeline timeline(cartridge<Hoard>());
    while (timeline.length() < quarter_hour) {
        timeline.play({});
        if (timeline.length() % 16 == 0) most = std::max(most, heap_in_use() - before);
    }
    report.record("large-state-history", static_cast<double>(most) / 1e6, "MB", 150);
    const double began = seconds();
    constexpr int steps = 600;
    for (int step = 1; step <= steps; ++step) timeline.seek(quarter_hour - step);
    report.record("large-state-step-back", (seconds() - began) * 1e3 / steps, "ms", 16.6);
}

}  // namespace

void time_saving(Report& report) {
    time_continue(report);
    time_large_rewind(report);
}

}  // namespace upright::bench

// Whole paths, as players meet them.
#include <malloc.h>

#include <upright/replay/timeline.hpp>

#include "bench/storm/storm.hpp"
#include "cabinet/shelves.hpp"
#include "cases.hpp"

namespace upright::bench {
namespace {

constexpr int hour = 60 * 60 * 60;

double heap_megabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void time_storm(Report& report) {
    if (!report.wants("storm-200k")) return;
    Match match(cartridge<Storm>(), {.choices = {{"bullets", "10"}}});
    Canvas canvas(Storm::info.canvas);
    const auto frame = [&] {
        match.step();
        match.draw(canvas);
    };
    report.record("storm-200k", best_seconds(frame) * 1e3, "ms", 16.6);
}

/// The bot's game, to its end or for an hour.
Timeline played(const Cartridge& game, const Choices& choices) {
    Timeline timeline(game, {.choices = choices});
    Autopilot bot(timeline.match());
    while (!timeline.match().over() && timeline.length() < hour) timeline.play(bot.play(timeline.match()));
    return timeline;
}

void time_games(Report& report) {
    const Cabinet cabinet = whole_cabinet();
    double slowest_step_back = 0;
    double slowest_hour = 0;
    for (const auto& [id, choices] :
         std::vector<std::pair<std::string, Choices>>{{"invaders", {{"players", "2"}}},
                                                      {"tanks", {}},
                                                      {"snake", {}},
                                                      {"barrage", {{"difficulty", "tempest"}}}}) {
        const std::string worst = "worst-" + id;
        if (!report.wants(worst) && !report.wants("rewind") && !report.wants("verify-hour")) continue;
        const double heap_before = heap_megabytes();
        Timeline timeline = played(cabinet.game(id), choices);
        if (report.wants("rewind")) {
            const int minutes = timeline.length() * 60 / hour;
            report.record(fmt::format("history-{}-{}min", id, minutes), heap_megabytes() - heap_before, "MB", 64);
        }
        if (report.wants(worst)) report.record(worst, worst_tick(timeline), "ms", 1);

        const std::string file = timeline.encode();
        const int length = timeline.length();
        const auto verify = [&, &game = cabinet.game(id)] {
            Timeline(game, decode_replay({"", file}), "").seek(length);
        };
        slowest_hour = std::max(slowest_hour, best_seconds(verify) * 1e3 * hour / length);
        for (int tick = length - 1; tick > std::max(length - 3600, 0); --tick) {
            slowest_step_back = std::max(slowest_step_back, milliseconds_of([&] { timeline.seek(tick); }));
        }
    }
    if (report.wants("rewind")) report.record("rewind", slowest_step_back, "ms", 16.6);
    if (report.wants("verify-hour")) report.record("verify-hour", slowest_hour, "ms", 1000);
}

}  // namespace
}  // namespace upright::bench

int main(int argc, char** argv) {
    using namespace upright::bench;
    if (argc == 2 && argv[1] == std::string_view("--bare")) {
        show_bare_window();
        return 0;
    }
    if (argc == 3 && argv[1] == std::string_view("--survivors")) {
        write_survivors_replay(argv[2]);
        return 0;
    }
    Report report(argc, argv);
    time_storm(report);
    time_games(report);
    time_survivors(report);
    time_saving(report);
    time_start(report);
    time_growth(report);
    time_importing(report);
    return report.finish();
}

// bench_patterns OUTPUT.json [CASE...]   races libbulletml on scripted bullets
// bench_patterns --compare FILE.xml      checks that both fire the same shots
#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <upright/error.hpp>
#include <upright/import.hpp>
#include <upright/pattern.hpp>

#include "peer.hpp"
#include "report.hpp"

namespace upright::bench {
namespace {

constexpr Vec2 emitter{240, 120};
constexpr Vec2 target{211, 523};

/// Upright's side, with the same interface as the peer's.
struct Ours {
    Pattern pattern;
    double rank;
    Bullets bullets{};
    Random random{};

    void restart() {
        bullets.clear();
        random = Random();
        bullets.start(pattern, {.position = emitter, .rank = rank});
    }
    void step() { bullets.step(target, random); }
};

Pattern load(const std::string& path) { return compile_bulletml({path, read_file(path)}); }

/// The number of shots compared. Throws Error at the first that differs.
int compare_shots(const std::string& path, double rank) {
    constexpr int ticks = 600;
    constexpr int enough_shots = 100'000;
    // A thousandth of the speed is also 0.06 degrees.
    constexpr float tolerance = 1e-3f;
    Ours ours{load(path), rank};
    ours.restart();
    Peer peer(path, emitter, target, rank);
    int compared = 0;
    for (int tick = 1; tick <= ticks && compared < enough_shots; ++tick) {
        const std::int64_t before = ours.bullets.fired();
        ours.step();
        peer.step();
        const auto shots = ours.bullets.all().last(ours.bullets.fired() - before);
        const auto differs = [&](std::string_view how) {
            return Error(fmt::format("{}: rank {}, tick {}: {}", path, rank, tick, how));
        };
        if (shots.size() != peer.shots().size()) {
            throw differs(fmt::format("{} shots, but libbulletml fires {}", shots.size(), peer.shots().size()));
        }
        for (std::size_t index = 0; index < shots.size(); ++index, ++compared) {
            const Vec2 mine = shots[index].velocity;
            const Vec2 theirs = peer.shots()[index].velocity;
            if (distance(mine, theirs) <= tolerance * std::max(length(theirs), 0.1f)) continue;
            throw differs(
                fmt::format("velocity {}, {}, but libbulletml has {}, {}", mine.x, mine.y, theirs.x, theirs.y));
        }
    }
    return compared;
}

int compare(const std::string& path) {
    int compared = 0;
    for (const double rank : {0.0, 0.3, 0.5, 1.0}) compared += compare_shots(path, rank);
    fmt::print("{}: all {} shots agree\n", path, compared);
    return 0;
}

struct Script {
    std::string_view name;
    std::string_view xml;
};

constexpr std::array scripts{
    Script{"curve",
           R"(<changeDirection><direction type="sequence">$rand*2-1</direction><term>600</term></changeDirection>
                       <changeSpeed><speed>0.5+$rank</speed><term>600</term></changeSpeed><wait>600</wait>)"},
    Script{"weave", R"(<changeDirection><direction type="relative">40</direction><term>20</term></changeDirection>
                       <wait>15+$rand*10</wait>
                       <changeDirection><direction type="relative">-40</direction><term>20</term></changeDirection>
                       <wait>20</wait>)"},
    Script{"stop-and-go", R"(<changeSpeed><speed>0</speed><term>20</term></changeSpeed><wait>30+$rand*20</wait>
                             <changeSpeed><speed>1+$rank</speed><term>20</term></changeSpeed><wait>40</wait>)"},
    Script{"fall", R"(<accel><horizontal>$rand-0.5</horizontal><vertical>2</vertical><term>90</term></accel>
                      <wait>100</wait>)"},
    Script{"home", R"(<changeDirection><direction>0</direction><term>60</term></changeDirection>
                      <wait>8+$rand*5</wait>)"},
};

/// A ring of `count` bullets that each repeat `script`.
std::string ring_of(int count, std::string_view script) {
    return fmt::format(R"(<bulletml><action label="top"><repeat><times>{}</times><action>
        <fire><direction type="sequence">7.31</direction><speed>0.3+$rand*0.7</speed>
        <bullet><action><repeat><times>999</times><action>{}</action></repeat></action></bullet></fire>
        </action></repeat></action></bulletml>)",
                       count, script);
}

void check_same_places(const Ours& ours, const Peer& peer) {
    const auto bullets = ours.bullets.all();
    const std::vector<Vec2> positions = peer.positions();
    // The peer's first mover is the emitter. A homing bullet that faces straight away may turn either way.
    std::size_t strays = 0;
    for (std::size_t index = 0; index < bullets.size(); ++index) {
        strays += within(bullets[index].position, positions.at(index + 1), 0.5f) ? 0 : 1;
    }
    if (strays * 1000 > bullets.size())
        throw Error(fmt::format("{} bullets are not where libbulletml has them", strays));
}

/// Times five seconds of play, the firing included.
void race(Report& report, const std::string& name, int count, std::string_view script, double goal) {
    if (!report.wants(name)) return;
    constexpr int ticks = 300;
    // libbulletml reads only from a file.
    const std::string path = std::filesystem::read_symlink("/proc/self/exe").replace_filename("case.xml");
    std::ofstream(path) << ring_of(count, script);
    Ours ours{load(path), 0.5};
    Peer peer(path, emitter, target, 0.5);
    const auto play = [](auto& side) {
        side.restart();
        for (int tick = 0; tick < ticks; ++tick) side.step();
    };
    report.race(name, {"ns/bullet", 1e9 / count / ticks}, goal, [&] { play(ours); },
                {{"libbulletml", [&] { play(peer); }}});
    check_same_places(ours, peer);
}

int race_all(Report& report) {
    for (const Script& script : scripts) race(report, fmt::format("{}-10k", script.name), 10'000, script.xml, 5);
    race(report, "weave-100", 100, scripts[1].xml, 2);
    race(report, "weave-100k", 100'000, scripts[1].xml, 2);
    race(report, "every-tick-10k", 10'000,
         "<changeDirection><direction>0</direction><term>60</term></changeDirection><wait>1</wait>", 2);
    return report.finish();
}

}  // namespace
}  // namespace upright::bench

int main(int argc, char** argv) try {
    if (argc == 3 && std::string_view(argv[1]) == "--compare") return upright::bench::compare(argv[2]);
    upright::bench::Report report(argc, argv);
    return upright::bench::race_all(report);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}

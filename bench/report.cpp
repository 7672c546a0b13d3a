#include "report.hpp"

#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>
#include <ctime>
#include <limits>
#include <stdexcept>

namespace upright::bench {
namespace {

constexpr int turns = 15;
constexpr double shortest_turn = 0.002;
constexpr double never = std::numeric_limits<double>::infinity();

double processor_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

double time_turn(const std::function<void()>& run) {
    run();  // Warms the caches, which the previous contender has filled with its own data.
    for (int runs = 1;; runs *= 2) {
        const double start = processor_seconds();
        for (int i = 0; i < runs; ++i) run();
        const double spent = processor_seconds() - start;
        if (spent >= shortest_turn) return spent / runs;
    }
}

}  // namespace

double best_seconds(const std::function<void()>& run) {
    double best = never;
    for (int turn = 0; turn < turns; ++turn) best = std::min(best, time_turn(run));
    return best;
}

Report::Report(int argc, char** argv) {
    if (argc < 2) throw std::invalid_argument("usage: bench_NAME OUTPUT.json [CASE...]");
    output_ = argv[1];
    wanted_.assign(argv + 2, argv + argc);
}

bool Report::wants(std::string_view name) const {
    return wanted_.empty() || std::find(wanted_.begin(), wanted_.end(), name) != wanted_.end();
}

void Report::race(std::string_view name, Unit unit, double target, const std::function<void()>& ours,
                  const std::vector<Contender>& peers) {
    double own = never;
    std::vector<double> theirs(peers.size(), never);
    for (int turn = 0; turn < turns; ++turn) {
        own = std::min(own, time_turn(ours) * unit.per_second);
        const double leader = *std::min_element(theirs.begin(), theirs.end());
        for (std::size_t i = 0; i < peers.size(); ++i) {
            const bool far_behind = turn >= 2 && theirs[i] > 2 * leader;
            if (!far_behind) theirs[i] = std::min(theirs[i], time_turn(peers[i].run) * unit.per_second);
        }
    }
    const auto fastest = std::min_element(theirs.begin(), theirs.end()) - theirs.begin();
    const double ratio = theirs[fastest] / own;
    fmt::print("{:<22} {:>10.2f} {:<10} {:>6.1f}x of {:>4.1f}x {:<6}", name, own, unit.name, ratio, target,
               ratio < target ? "UNDER" : "");
    for (std::size_t i = 0; i < peers.size(); ++i) fmt::print("  {} {:.1f}", peers[i].name, theirs[i]);
    fmt::print("\n");
    rows_.push_back(fmt::format(R"({{"case": "{}", "ours": {:.3f}, "peer": "{}", "theirs": {:.3f}, "unit": "{}"}})",
                                name, own, peers[fastest].name, theirs[fastest], unit.name));
}

void Report::record(std::string_view name, double value, std::string_view unit, double goal) {
    const std::string verdict = goal > 0 ? fmt::format(" goal {:g} {}", goal, value > goal ? "OVER" : "") : "";
    fmt::print("{:<22} {:>10.3f} {:<10}{}\n", name, value, unit, verdict);
    rows_.push_back(fmt::format(R"({{"case": "{}", "ours": {:.4f}, "unit": "{}"}})", name, value, unit));
}

int Report::finish() const {
    fmt::output_file(output_).print("[\n  {}\n]\n", fmt::join(rows_, ",\n  "));
    return rows_.empty() ? 1 : 0;
}

}  // namespace upright::bench

#include "report.hpp"

#include <fmt/format.h>
#include <fmt/os.h>
#include <fnmatch.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <limits>
#include <stdexcept>
#include <upright/math/random.hpp>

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

/// Times one contender, turn after turn.
struct Stopwatch {
    /// As many as make a turn long enough to time.
    int runs = 1;
    double best = never;

    void take_turn(const std::function<void()>& run) {
        run();  // Warms the caches, which the previous contender has filled with its own data.
        for (;; runs *= 2) {
            const double start = processor_seconds();
            for (int i = 0; i < runs; ++i) run();
            const double spent = processor_seconds() - start;
            if (spent < shortest_turn) continue;
            best = std::min(best, spent / runs);
            return;
        }
    }
};

std::uint64_t chosen_seed() {
    const char* variable = std::getenv("BENCH_SEED");
    const std::string_view text = variable ? variable : "";
    std::uint64_t seed = 0;
    if (text.empty()) return seed;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc{} || end != text.data() + text.size()) {
        throw std::invalid_argument("BENCH_SEED must be a whole number that is not negative");
    }
    return seed;
}

void print_summary(std::string_view name, double target, const std::vector<std::pair<double, std::string>>& races) {
    if (races.empty()) return;
    double logarithms = 0;
    for (const auto& race : races) logarithms += std::log(race.first);
    const double mean = std::exp(logarithms / static_cast<double>(races.size()));
    const auto& [worst, worst_name] = *std::min_element(races.begin(), races.end());
    const std::string verdict = target > 0 ? fmt::format("of {:>4.1f}x {}", target, mean < target ? "UNDER" : "") : "";
    fmt::print("{:<16} {:>4} cases   geometric mean {:>5.1f}x {:<15} worst {:>5.1f}x  {}\n", name, races.size(), mean,
               verdict, worst, worst_name);
}

}  // namespace

double best_seconds(const std::function<void()>& run) {
    Stopwatch watch;
    for (int turn = 0; turn < turns; ++turn) watch.take_turn(run);
    return watch.best;
}

std::uint64_t seed_for(std::string_view name) {
    std::uint64_t seed = scramble(chosen_seed());
    for (const char letter : name) seed = scramble(seed + static_cast<unsigned char>(letter));
    return seed;
}

float stretch_for(std::string_view name) {
    return chosen_seed() == 0 ? 1 : Random(~seed_for(name)).between(0.7f, 1.4f);
}

Report::Report(int argc, char** argv) {
    if (argc < 2) throw std::invalid_argument("usage: bench_NAME OUTPUT.json [CASE...]");
    output_ = argv[1];
    wanted_.assign(argv + 2, argv + argc);
    for (std::string& pattern : wanted_) pattern += '*';
    if (chosen_seed() != 0) fmt::print("BENCH_SEED is {}, so sizes differ from those in the names.\n", chosen_seed());
}

bool Report::wants(std::string_view name) const {
    const std::string text(name);
    const auto matches = [&](const std::string& pattern) { return fnmatch(pattern.c_str(), text.c_str(), 0) == 0; };
    return wanted_.empty() || std::any_of(wanted_.begin(), wanted_.end(), matches);
}

void Report::family(std::string_view name, double target) {
    family_ = std::ranges::find(families_, name, &Family::name) - families_.begin();
    if (family_ == families_.size()) families_.push_back({std::string(name), target});
}

void Report::race(std::string_view name, Unit unit, double target, const std::function<void()>& ours,
                  const std::vector<Contender>& peers) {
    Stopwatch own;
    std::vector<Stopwatch> theirs(peers.size());
    const auto fastest = [&] { return std::ranges::min_element(theirs, {}, &Stopwatch::best) - theirs.begin(); };
    for (int turn = 0; turn < turns; ++turn) {
        own.take_turn(ours);
        const double leader = theirs[fastest()].best;
        for (std::size_t i = 0; i < peers.size(); ++i) {
            const bool far_behind = turn >= 2 && theirs[i].best > 2 * leader;
            if (!far_behind) theirs[i].take_turn(peers[i].run);
        }
    }
    const auto figure = [&](const Stopwatch& watch) { return watch.best * unit.per_second; };
    const double ratio = theirs[fastest()].best / own.best;
    fmt::print("{:<34} {:>10.2f} {:<10} {:>6.1f}x of {:>4.1f}x {:<6}", name, figure(own), unit.name, ratio, target,
               ratio < target ? "UNDER" : "");
    for (std::size_t i = 0; i < peers.size(); ++i) fmt::print("  {} {:.1f}", peers[i].name, figure(theirs[i]));
    fmt::print("\n");
    std::fflush(stdout);
    rows_.push_back(fmt::format(R"({{"case": "{}", "ours": {:.3f}, "peer": "{}", "theirs": {:.3f}, "unit": "{}"}})",
                                name, figure(own), peers[fastest()].name, figure(theirs[fastest()]), unit.name));
    families_[family_].races.emplace_back(ratio, name);
}

void Report::record(std::string_view name, double value, std::string_view unit, double goal) {
    const std::string verdict = goal > 0 ? fmt::format(" goal {:g} {}", goal, value > goal ? "OVER" : "") : "";
    fmt::print("{:<34} {:>10.3f} {:<10}{}\n", name, value, unit, verdict);
    rows_.push_back(fmt::format(R"({{"case": "{}", "ours": {:.4f}, "unit": "{}"}})", name, value, unit));
}

int Report::finish() const {
    if (rows_.empty()) fmt::print(stderr, "No case has such a name.\n");
    if (families_.size() > 1) {
        fmt::print("\n");
        Family all{"all"};
        for (const Family& family : families_) {
            print_summary(family.name, family.target, family.races);
            all.races.insert(all.races.end(), family.races.begin(), family.races.end());
        }
        print_summary(all.name, all.target, all.races);
    }
    fmt::output_file(output_).print("[\n  {}\n]\n", fmt::join(rows_, ",\n  "));
    return rows_.empty() ? 1 : 0;
}

}  // namespace upright::bench

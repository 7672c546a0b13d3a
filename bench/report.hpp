// Timing and reporting for every benchmark. A benchmark is run as `bench_NAME OUTPUT.json [CASE...]`.
// Each CASE chooses the cases whose names start with it, and may have wildcards: `sweep-box` or `'*capsule'`.
// The environment variable BENCH_SEED, a whole number, gives other inputs of other sizes.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace upright::bench {

struct Unit {
    std::string_view name;
    /// Turns the seconds that one run takes into this unit: 1e9 / sprites for "ns/sprite".
    double per_second;
};

struct Contender {
    std::string name;
    std::function<void()> run;
};

class Report {
public:
    Report(int argc, char** argv);

    /// False for a case that the command line leaves out.
    [[nodiscard]] bool wants(std::string_view name) const;

    /// Starts a family of races. `finish` prints each family's worst ratio and geometric mean. `target` is the mean
    /// that we aim for, or 0 for none. A family may be taken up again by giving its name again.
    void family(std::string_view name, double target = 0);

    /// Times ours and the peers in turns, so that all meet the same noise, and keeps each one's best turn.
    /// `target` is the ratio to the fastest peer that we aim for.
    void race(std::string_view name, Unit unit, double target, const std::function<void()>& ours,
              const std::vector<Contender>& peers);

    /// A figure without a peer. `goal` is the most that it should be, or 0 for none.
    void record(std::string_view name, double value, std::string_view unit, double goal = 0);

    /// Prints the families' figures, writes the JSON file, and gives the exit status.
    [[nodiscard]] int finish() const;

private:
    struct Family {
        std::string name;
        double target = 0;
        /// Each race's ratio and name.
        std::vector<std::pair<double, std::string>> races;
    };

    std::string output_;
    std::vector<std::string> wanted_;
    std::vector<std::string> rows_;
    std::vector<Family> families_{{"other"}};
    std::size_t family_ = 0;
};

/// The seed for a case's inputs, which depends on its name and on BENCH_SEED, and not on which other cases run.
[[nodiscard]] std::uint64_t seed_for(std::string_view name);
/// A factor for a case's sizes. It is 1 without BENCH_SEED, and otherwise from 0.7 to 1.4.
[[nodiscard]] float stretch_for(std::string_view name);

/// The processor seconds that one run takes, in the best of several turns.
double best_seconds(const std::function<void()>& run);

/// Stops the compiler from dropping the work that made `value`.
template <class T>
void keep(const T& value) {
    // NOLINTNEXTLINE(bugprone-branch-clone): the constraints differ.
    if constexpr (std::is_arithmetic_v<T>) {
        asm volatile("" : : "g"(value));
    } else {
        asm volatile("" : : "m"(value));
    }
}

}  // namespace upright::bench

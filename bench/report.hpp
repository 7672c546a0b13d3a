// Timing and reporting for every benchmark. A benchmark is run as `bench_NAME OUTPUT.json [CASE...]`.
#pragma once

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

    /// Times ours and the peers in turns, so that all meet the same noise, and keeps each one's best turn.
    /// `target` is the ratio to the fastest peer that we aim for.
    void race(std::string_view name, Unit unit, double target, const std::function<void()>& ours,
              const std::vector<Contender>& peers);

    /// A figure without a peer. `goal` is the most that it should be, or 0 for none.
    void record(std::string_view name, double value, std::string_view unit, double goal = 0);

    /// Writes the JSON file, and gives the exit status.
    [[nodiscard]] int finish() const;

private:
    std::string output_;
    std::vector<std::string> wanted_;
    std::vector<std::string> rows_;
};

/// The processor seconds that one run takes, in the best of several turns.
double best_seconds(const std::function<void()>& run);

/// Stops the compiler from dropping the work that made `value`.
template <class T>
void keep(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
        asm volatile("" : : "g"(value));
    } else {
        asm volatile("" : : "m"(value));
    }
}

}  // namespace upright::bench

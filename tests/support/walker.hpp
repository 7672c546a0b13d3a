#pragma once

#include <upright/play/testing.hpp>
#include <upright/replay/timeline.hpp>

namespace upright::testing {

/// A game that uses a little of everything: choices, content, a level, chance and buttons.
struct Walker {
    static constexpr GameInfo info{.id = "walker", .title = "Walker", .canvas = {32, 32}, .takes_levels = true};
    static inline int copies = 0;

    struct Counted {
        Counted() { ++copies; }
        Counted(const Counted& /*other*/) { ++copies; }
        Counted& operator=(const Counted&) = default;
        ~Counted() { --copies; }
    };

    Counted counted;
    int stride;
    int goal;
    int x = 0;
    int score = 0;

    static std::vector<Option> options() {
        return {{.id = "mode", .label = "Mode", .choices = {"Endless", "Short Walk"}},
                {.id = "goal", .label = "Goal", .choices = numbers(5, 9), .only_when = {"mode", {"short-walk"}}}};
    }

    explicit Walker(Setup& setup)
        : stride((setup.level() ? Json::parse(*setup.level()) : setup.json("tuning.json"))["stride"].integer(1, 9)),
          goal(setup.choice("mode") == 1 ? setup.number("goal") : 0) {}

    void step(Tick& tick) {
        x += stride * static_cast<int>(tick.pad().axis().x);
        score += tick.random().below(3);
        if (goal > 0 && x >= goal) tick.finish(Outcome::won);
    }
    void draw(Canvas& canvas) const { canvas.dot({wrap(x, 32), 0}, colors::white); }
    void trace(Trace& trace) const { trace("x", x); }
};

inline Cartridge walker(std::string_view tuning = R"({"stride": 1})") {
    return cartridge<Walker>(std::array{File{"tuning.json", tuning}});
}

inline Timeline mashed(const Cartridge& cartridge, int ticks, const MatchConfig& config = {}) {
    Timeline timeline(cartridge, config);
    for (const Input& input : Masher(3).take(ticks)) timeline.play(input);
    return timeline;
}

}  // namespace upright::testing

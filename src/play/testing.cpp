#include <fmt/core.h>

#include <upright/play/testing.hpp>
#include <upright/sound/bank.hpp>

namespace upright {
namespace {

/// All that can be seen of a match from outside.
class Observer {
public:
    explicit Observer(const Match& match) : fields_(match.trace_fields()), canvas_(match.info().canvas) {}

    std::uint64_t look(const Match& match) {
        match.draw(canvas_);
        return canvas_.hash() + match.checksum(fields_);
    }

private:
    std::vector<std::string> fields_;
    Canvas canvas_;
};

void expect(bool holds, const Match& match, std::string_view cause) {
    if (!holds)
        throw Error(fmt::format("{} is not deterministic at tick {}: {}", match.info().id, match.ticks(), cause));
}

void check_sounds(const Match& match) {
    const SoundBank& bank = match.cartridge().assets.sounds();
    try {
        for (const auto& event : match.output().sounds) static_cast<void>(bank.effect(event.name));
        for (const auto& event : match.output().loops) static_cast<void>(bank.effect(event.name));
        for (const auto& event : match.output().stops) {
            if (!event.name.empty()) static_cast<void>(bank.effect(event.name));
        }
        if (!match.output().music.empty()) static_cast<void>(bank.song(match.output().music));
    } catch (const Error& error) {
        throw Error(fmt::format("{}, tick {}: {}", match.info().id, match.ticks(), error.what()));
    }
}

}  // namespace

void check_determinism(const Cartridge& cartridge, const MatchConfig& config, std::span<const Input> inputs,
                       const std::function<void()>& between_runs) {
    Match drawn(cartridge, config);
    Match undrawn = drawn;
    Observer observer(drawn);
    std::vector<std::uint64_t> seen;
    const auto look_twice = [&] {
        seen.push_back(observer.look(drawn));
        expect(observer.look(drawn) == seen.back(), drawn,
               "drawing it twice gives two pictures. Does draw() change something, or read rand() or a clock?");
    };

    look_twice();
    for (const Input& input : inputs) {
        if (drawn.over()) break;
        Match twin = undrawn;
        twin.step(input);
        drawn.step(input);
        check_sounds(drawn);
        look_twice();
        undrawn.step(input);
        const std::uint64_t expected = observer.look(Match(undrawn));
        expect(observer.look(twin) == expected, drawn,
               "two copies of it play differently. Does step() use a global or static, rand(), a clock or a pointer?");
        expect(seen.back() == expected, drawn, "it plays differently after being drawn. Does draw() change something?");
    }

    if (between_runs) between_runs();
    Match again(cartridge, config);
    for (const std::uint64_t expected : seen) {
        expect(observer.look(again) == expected, again,
               "a second run differs from the first. Does it use a global or static, rand() or a clock?");
        if (again.ticks() < std::ssize(inputs)) again.step(inputs[again.ticks()]);
    }
}

}  // namespace upright

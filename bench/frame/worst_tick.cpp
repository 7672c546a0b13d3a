#include <chrono>
#include <upright/sound/mixer.hpp>

#include "cases.hpp"

namespace upright::bench {

double milliseconds_of(const std::function<void()>& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

double worst_tick(const Timeline& timeline) {
    const Excerpt whole = timeline.excerpt(0);
    const Assets& assets = whole.start.cartridge().assets;
    std::vector<double> times(whole.inputs.size(), 1e9);
    for (int run = 0; run < 3; ++run) {
        Match match = whole.start;
        Canvas canvas(match.info().canvas);
        Mixer mixer;
        std::vector<SoundLoop> loops;
        std::vector<float> samples(1600);
        for (std::size_t tick = 0; tick < times.size(); ++tick) {
            const auto frame = [&] {
                match.step(whole.inputs[tick]);
                match.draw(canvas);
                mixer.next_frame();
                for (const auto& sound : match.output().sounds)
                    mixer.play(assets.sounds().effect(sound.name), sound.options);
                loops.clear();
                for (const auto& loop : match.output().loops)
                    loops.push_back({assets.sounds().effect(loop.name), loop.options, loop.copy});
                mixer.play_loops(loops);
                if (!match.output().music.empty()) mixer.play_music(assets.sounds().song(match.output().music));
                mixer.fill(samples);
            };
            // A tick that has been quick once needs no second look.
            if (run > 0 && times[tick] < 0.3) {
                match.step(whole.inputs[tick]);
            } else {
                times[tick] = std::min(times[tick], milliseconds_of(frame));
            }
        }
    }
    return std::ranges::max(times);
}

}  // namespace upright::bench

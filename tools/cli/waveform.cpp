#include "cli/waveform.hpp"

#include <algorithm>
#include <cmath>
#include <upright/sound/mixer.hpp>

namespace upright::cli {
namespace {

/// A long sound is heard at a lower rate, which is quicker and looks the same.
constexpr double enough_frames = 1'000'000;
/// It is played this much softer, so that the limiter leaves it alone.
constexpr float headroom = 8;

}  // namespace

Waveform::Waveform(const Sound& sound, int columns) {
    const double seconds = sound.seconds();
    Mixer mixer(static_cast<int>(std::clamp<double>(enough_frames / seconds, Mixer::min_sample_rate, 48'000)));
    mixer.play(sound, {.volume = 1 / headroom});
    // The mixer's delay would shift a very short sound.
    constexpr std::size_t delay_frames = 32;
    std::vector<float> samples(2 * delay_frames);
    mixer.fill(samples);

    std::size_t done = 0;
    for (int column = 1; column <= columns; ++column) {
        const auto end = static_cast<std::size_t>(seconds * mixer.sample_rate() * column / columns);
        // Where there are more columns than frames, the last frame is drawn again.
        if (end > done) {
            samples.resize(2 * (end - done));
            mixer.fill(samples);
            for (float& sample : samples) sample *= headroom;
            done = end;
        }
        for (const std::size_t side : {0, 1}) {
            Column sum;
            for (std::size_t i = side; i < samples.size(); i += 2) {
                sum = {std::min(sum.low, samples[i]), std::max(sum.high, samples[i]),
                       sum.power + samples[i] * samples[i]};
            }
            sum.power *= 2.f / samples.size();
            peak_ = std::max({peak_, -sum.low, sum.high});
            sides_[side].push_back(sum);
        }
    }
}

void Waveform::draw(Canvas& canvas, Rect area, int lit) const {
    const int lanes = sides_[0] == sides_[1] ? 1 : 2;
    const float height = area.h / lanes;
    const float scale = (height / 2 - 6) / std::max(peak_, 1e-3f);
    for (int lane = 0; lane < lanes; ++lane) {
        const float middle = std::floor(area.y + height * (lane + 0.5f));
        for (int i = 0; i < std::ssize(sides_[lane]); ++i) {
            const auto bar = [&](float low, float high, Color color) {
                const float top = std::round(high * scale);
                canvas.fill(Rect{area.x + i, middle - top, 1, top - std::round(low * scale) + 1}, color);
            };
            const Column& column = sides_[lane][i];
            const float level = std::sqrt(column.power);
            bar(column.low, column.high, i < lit ? colors::teal : colors::cobalt);
            bar(std::max(column.low, -level), std::min(column.high, level), i < lit ? colors::cyan : colors::blue);
        }
        if (lanes == 1) continue;
        canvas.text(lane == 0 ? "L" : "R", {area.x + 4, area.y + height * lane + 2},
                    {.color = colors::silver, .shadow = colors::black});
    }
}

}  // namespace upright::cli

#include <fmt/core.h>

#include <algorithm>
#include <upright/error.hpp>
#include <upright/sound/mixer.hpp>
#include <utility>

#include "sound/channel.hpp"
#include "sound/loops.hpp"
#include "sound/music.hpp"
#include "sound/processors.hpp"

namespace upright {
namespace {

using namespace sound;

/// Past these, the oldest effect fades out. The spare channels are for those that are fading.
constexpr int max_effects = 12;
constexpr int max_copies = 3;
constexpr int effect_channels = 2 * max_effects;
constexpr int frames_until_stale = 12;
constexpr float effect_echo_seconds = 0.11f;
constexpr float max_fade_seconds = 600;
constexpr float max_loop_seconds = 3'600;

// The time that a level takes to go from nothing to full, or back.
constexpr float effect_fade_seconds = 0.012f;
constexpr float volume_fade_seconds = 0.12f;

/// Clamps, and turns NaN into `usual`.
float within_limits(float value, float least, float most, float usual) {
    return std::isnan(value) ? usual : std::clamp(value, least, most);
}

float level_of(float value) { return within_limits(value, 0, 1, 1); }

SoundOptions within_limits(SoundOptions options) {
    return {.volume = within_limits(options.volume, 0, 2, 1),
            .pitch = within_limits(options.pitch, 0.125f, 8, 1),
            .pan = within_limits(options.pan, -1, 1, 0)};
}

/// Every effect that is playing, through one echo.
class Effects {
public:
    explicit Effects(float rate) : rate_(rate), echo_(rate) { echo_.restart(effect_echo_seconds); }

    // For the main thread.
    void play(const Sound& effect, SoundOptions options);
    void stop();
    void stop(const Sound& effect);
    void next_frame();

    // For the device's thread.
    void claim_requests();
    /// Adds the effects to `mix`, and then the echoes of all that it holds.
    [[nodiscard]] StereoBlock next_block(Bus mix);

private:
    struct Track {
        Channel channel;
        /// The main thread's.
        int frames_waited = 0;
        /// The device's.
        Fader fader;
    };

    void make_room(const detail::SoundData* like, int most);

    float rate_;
    Echo echo_;
    std::array<Track, effect_channels> tracks_;
    std::uint64_t requests_ = 0;
};

void Effects::play(const Sound& effect, SoundOptions options) {
    Track* chosen = nullptr;
    for (Track& track : tracks_) {
        Channel& channel = track.channel;
        channel.collect();
        if (channel.is_waiting() && channel.sound() == detail::SoundAccess::data(effect)) {
            // Of copies that would start together, the loudest stands for all.
            if (channel.options().volume >= options.volume && track.frames_waited == 0) return;
            channel.withdraw();
        }
        if (channel.is_free()) chosen = &track;
    }
    if (chosen == nullptr) return;
    chosen->frames_waited = 0;
    chosen->channel.request(effect, options, Role::effect, rate_, ++requests_);
}

void Effects::stop() {
    for (Track& track : tracks_) track.channel.stop();
}

void Effects::stop(const Sound& effect) {
    for (Track& track : tracks_) {
        if (same_sound(track.channel.sound(), detail::SoundAccess::data(effect))) track.channel.stop();
    }
}

void Effects::next_frame() {
    for (Track& track : tracks_) {
        track.channel.collect();
        if (track.channel.is_waiting() && ++track.frames_waited >= frames_until_stale) track.channel.withdraw();
    }
}

/// Stops the oldest effect, or the oldest copy of `like`, if there are more than `most`.
void Effects::make_room(const detail::SoundData* like, int most) {
    Channel* oldest = nullptr;
    int count = 0;
    for (Track& track : tracks_) {
        Channel& channel = track.channel;
        if (!channel.is_playing() || channel.stopping() || (like != nullptr && channel.sound() != like)) continue;
        ++count;
        if (oldest == nullptr || channel.order() < oldest->order()) oldest = &channel;
    }
    if (count > most) oldest->ask_to_stop();
}

void Effects::claim_requests() {
    for (Track& track : tracks_) {
        if (!track.channel.claim()) continue;
        track.fader = {1, 1};
        make_room(track.channel.sound(), max_copies);
        make_room(nullptr, max_effects);
    }
}

StereoBlock Effects::next_block(Bus mix) {
    for (Track& track : tracks_) {
        Channel& channel = track.channel;
        if (!channel.is_playing()) continue;
        if (!channel.stopping()) {
            if (!channel.add_to(mix)) channel.finish();
            continue;
        }
        Bus alone;
        channel.add_to(alone);
        track.fader.move(0, effect_fade_seconds, rate_);
        add_gliding(mix.dry, alone.dry, track.fader.from, track.fader.to);
        add_gliding(mix.send, alone.send, track.fader.from, track.fader.to);
        if (track.fader.to == 0) channel.finish();
    }
    echo_.apply(mix);
    return mix.dry;
}

float checked_rate(int rate) {
    if (rate < Mixer::min_sample_rate || rate > Mixer::max_sample_rate) {
        throw Error(fmt::format("the sample rate {} is not from {} to {}", rate, Mixer::min_sample_rate,
                                Mixer::max_sample_rate));
    }
    return static_cast<float>(rate);
}

}  // namespace

struct Mixer::State {
    explicit State(float rate) : rate(rate), effects(rate), loops(rate), music(rate), limiter(rate) {}
    void mix_block();

    float rate;
    Effects effects;
    Loops loops;
    Music music;

    // Set by the main thread.
    std::atomic<float> music_volume = 1;
    std::atomic<float> effects_volume = 1;
    std::atomic<float> duck = 1;
    std::atomic<bool> paused = false;

    // The device's own.
    bool started = false;
    Fader music_fader;
    Fader effects_fader;
    Limiter limiter;
    StereoBlock block;
    int frames_used = block_frames;
};

void Mixer::State::mix_block() {
    const bool pausing = paused;
    const float music_level = pausing ? 0 : music_volume * duck;
    if (!std::exchange(started, true)) {
        music_fader.to = music_level;
        effects_fader.to = effects_volume;
    }
    music_fader.move(music_level, volume_fade_seconds, rate);
    effects_fader.move(effects_volume, volume_fade_seconds, rate);

    StereoBlock mix;
    add_gliding(mix, music.next_block(pausing && music_fader.silent()), music_fader.from, music_fader.to);
    add_gliding(mix, effects.next_block(loops.next_block()), effects_fader.from, effects_fader.to);
    block = limiter.pass(mix);
    frames_used = 0;
}

Mixer::Mixer(int sample_rate) : state_(std::make_unique<State>(checked_rate(sample_rate))) {}
Mixer::~Mixer() = default;

int Mixer::sample_rate() const { return static_cast<int>(state_->rate); }

void Mixer::play(const Sound& effect, SoundOptions options) {
    options = within_limits(options);
    if (detail::SoundAccess::data(effect) != nullptr && options.volume > 0) state_->effects.play(effect, options);
}

void Mixer::stop_effects() { state_->effects.stop(); }
void Mixer::stop_effect(const Sound& effect) { state_->effects.stop(effect); }

void Mixer::play_loops(std::span<const SoundLoop> loops, float seconds) {
    // The loudest come first, and of equally loud ones the earlier.
    std::array<Loops::Request, max_loops + 1> loudest;
    std::size_t count = 0;
    for (const SoundLoop& loop : loops) {
        if (detail::SoundAccess::data(loop.sound) == nullptr) continue;
        std::size_t place = count;
        loudest[place] = {&loop.sound, within_limits(loop.options), loop.copy};
        for (; place > 0 && loudest[place - 1].options.volume < loudest[place].options.volume; --place) {
            std::swap(loudest[place - 1], loudest[place]);
        }
        count = std::min<std::size_t>(count + 1, max_loops);
    }
    state_->loops.play(std::span(loudest).first(count), within_limits(seconds, 0, max_loop_seconds, 0));
}

void Mixer::play_music(const Sound& song, MusicOptions options) {
    options.volume = level_of(options.volume);
    if (options.fade) options.fade = within_limits(*options.fade, 0, max_fade_seconds, 0);
    state_->music.play(song, options);
}

void Mixer::pause_music(bool paused) { state_->paused = paused; }
void Mixer::duck_music(float level) { state_->duck = level_of(level); }

// The square of a slider's position is close to how the ear hears loudness.
void Mixer::set_volumes(float music, float effects) {
    state_->music_volume = level_of(music) * level_of(music);
    state_->effects_volume = level_of(effects) * level_of(effects);
}

void Mixer::next_frame() {
    state_->effects.next_frame();
    state_->loops.collect();
    state_->music.collect();
}

void Mixer::fill(std::span<float> interleaved_stereo) noexcept {
    State& state = *state_;
    state.effects.claim_requests();
    state.loops.claim_requests();
    state.music.claim_request();
    for (std::size_t i = 0; i + 1 < interleaved_stereo.size(); i += 2) {
        if (state.frames_used == block_frames) state.mix_block();
        interleaved_stereo[i] = state.block.left[state.frames_used];
        interleaved_stereo[i + 1] = state.block.right[state.frames_used++];
    }
    if (interleaved_stereo.size() % 2 != 0) interleaved_stereo.back() = 0;
}

}  // namespace upright

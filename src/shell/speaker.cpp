#include "shell/speaker.hpp"

#include <utility>

namespace upright::shell {
namespace {

/// Loops wait for the next tick for this long, and for as many ticks' time more, which allows for slow motion.
constexpr double stall_seconds = 0.5;
constexpr double slowest_ticks = 4;

}  // namespace

void Speaker::log_once(std::string_view message) {
    if (logged_.emplace(message).second) host_.log(message);
}

void Speaker::warn(std::string_view message) {
    notices_.warn_once(std::string(message));
    log_once(message);
}

const SoundBank& Speaker::bank_for(const Assets& assets, std::string_view name) {
    const SoundBank& bank = assets.sounds();
    if (std::exchange(last_bank_, &bank) != &bank) {
        for (const std::string& fault : bank.faults()) warn(fault);
        for (const std::string& note : bank.notes()) log_once(note);
    }
    if (const std::string_view doubt = bank.ambiguity(name); !doubt.empty()) warn(doubt);
    return bank;
}

Sound Speaker::effect(const Assets& assets, std::string_view name) {
    try {
        return bank_for(assets, name).effect(name);
    } catch (const Error& error) {
        warn(error.what());
        return {};
    }
}

void Speaker::play(std::string_view stock_sound) { mixer_.play(SoundBank::stock().effect(stock_sound)); }

void Speaker::play(const Assets& assets, std::string_view sound, const SoundOptions& options) {
    mixer_.play(effect(assets, sound), options);
}

void Speaker::play_sounds(const Match& match) {
    const Assets& assets = match.cartridge().assets;
    const GameOutput& output = match.output();
    for (const SoundEvents::Event& stop : output.stops) {
        if (stop.name.empty()) {
            mixer_.stop_effects();
        } else {
            mixer_.stop_effect(effect(assets, stop.name));
        }
    }
    for (const SoundEvents::Event& sound : output.sounds) play(assets, sound.name, sound.options);

    loops_.clear();
    for (const SoundEvents::Event& loop : output.loops) {
        loops_.push_back({effect(assets, loop.name), loop.options, loop.copy});
    }
    mixer_.play_loops(loops_, static_cast<float>(stall_seconds + slowest_ticks / match.info().ticks_per_second));
    tick_heard_ = match.ticks();
}

void Speaker::play_music(const Match& match) {
    const GameOutput& output = match.output();
    match_shown_ = true;
    if (match.over() || match.ticks() != tick_heard_) mixer_.stop_loops();

    fading_after_end_ = match.over() && output.music.empty() && output.music_options.fade;
    if (output.music.empty()) {
        mixer_.play_music({}, output.music_options);
        return;
    }
    try {
        if (match.over()) {
            mixer_.stop_music();
        } else {
            const SoundBank& bank = bank_for(match.cartridge().assets, output.music);
            mixer_.play_music(bank.song(output.music), output.music_options);
        }
    } catch (const Error& error) {
        mixer_.stop_music();
        warn(error.what());
    }
}

void Speaker::play_menu_music() { mixer_.play_music(SoundBank::stock().song(sounds::launcher)); }

void Speaker::start_music(const Sound& song) {
    mixer_.play_music({}, {.fade = 0});
    mixer_.play_music(song, {.fade = 0});
    mixer_.pause_music(false);
}

void Speaker::stop_all() {
    mixer_.stop_effects();
    mixer_.play_music({}, {.fade = 0});
}

void Speaker::pause_music(bool paused) {
    if (paused) mixer_.stop_loops();
    mixer_.pause_music(paused && !fading_after_end_);
}

void Speaker::next_frame() {
    if (!std::exchange(match_shown_, false)) mixer_.stop_loops();
    fading_after_end_ = false;
    mixer_.next_frame();
}

}  // namespace upright::shell

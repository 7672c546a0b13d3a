#include "shell/speaker.hpp"

namespace upright::shell {

void Speaker::play(std::string_view stock_sound) { mixer_.play(SoundBank::stock().effect(stock_sound)); }

void Speaker::play(const Assets& assets, std::string_view sound, const SoundOptions& options) {
    try {
        mixer_.play(assets.sounds().effect(sound), options);
    } catch (const Error& error) {
        notices_.warn_once(error.what());
    }
}

void Speaker::play_sounds(const Match& match) {
    for (const SoundEvents::Event& sound : match.output().sounds) {
        play(match.cartridge().assets, sound.name, sound.options);
    }
}

void Speaker::play_music(const Match& match) {
    const std::string& song = match.output().music;
    if (song.empty() || match.over()) {
        stop_music();
        return;
    }
    try {
        mixer_.play_music(match.cartridge().assets.sounds().song(song));
    } catch (const Error& error) {
        stop_music();
        notices_.warn_once(error.what());
    }
}

void Speaker::play_menu_music() { mixer_.play_music(SoundBank::stock().song(sounds::launcher)); }

void Speaker::pause_music(bool paused) {
    if (std::exchange(music_paused_, paused) != paused) mixer_.pause_music(paused);
}

}  // namespace upright::shell

// What the shell asks of the mixer. A missing or faulty sound gives one message, and never stops a game.
#pragma once

#include <upright/play/match.hpp>
#include <upright/sound/mixer.hpp>

#include "shell/widgets.hpp"

namespace upright::shell {

class Speaker {
public:
    Speaker(Mixer& mixer, Notices& notices) : mixer_(mixer), notices_(notices) {}

    /// One of `sounds::`.
    void play(std::string_view stock_sound);
    [[nodiscard]] PlaySound menu_sounds() {
        return [this](std::string_view stock_sound) { play(stock_sound); };
    }
    void play(const Assets& assets, std::string_view sound, const SoundOptions& options = {});
    /// The sounds of the match's last tick.
    void play_sounds(const Match& match);

    void play_music(const Match& match);
    void play_menu_music();
    void stop_music() { mixer_.stop_music(); }
    void pause_music(bool paused);

    void next_frame() { mixer_.next_frame(); }
    /// In percent.
    void set_volumes(int music, int effects) { mixer_.set_volumes(music / 100.f, effects / 100.f); }

private:
    Mixer& mixer_;
    Notices& notices_;
    bool music_paused_ = false;
};

}  // namespace upright::shell

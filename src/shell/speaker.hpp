// What the shell asks of the mixer. A missing or faulty sound gives one message, and never stops a game.
//
// A game's loops are heard only from a tick that was played aloud until the next one. A pause, a rewind, a seek, the
// end of the game and another screen each stop them.
#pragma once

#include <set>
#include <upright/platform/host.hpp>
#include <upright/play/match.hpp>
#include <upright/sound/mixer.hpp>
#include <vector>

#include "shell/widgets.hpp"

namespace upright::shell {

class Speaker {
public:
    Speaker(Mixer& mixer, Notices& notices, Host& host) : mixer_(mixer), notices_(notices), host_(host) {}

    /// One of `sounds::`.
    void play(std::string_view stock_sound);
    [[nodiscard]] PlaySound menu_sounds() {
        return [this](std::string_view stock_sound) { play(stock_sound); };
    }
    void play(const Assets& assets, std::string_view sound, const SoundOptions& options = {});
    void play(const Sound& sound) { mixer_.play(sound); }
    /// The sounds, loops and stops of the match's last tick.
    void play_sounds(const Match& match);

    /// Call it on every frame that shows the match.
    void play_music(const Match& match);
    void play_menu_music();
    /// Starts at once, even if that song is playing already.
    void start_music(const Sound& song);
    /// Ends the effects and the music at once.
    void stop_all();
    void stop_music() { mixer_.stop_music(); }
    void pause_music(bool paused);

    void next_frame();
    /// In percent.
    void set_volumes(int music, int effects) { mixer_.set_volumes(music / 100.f, effects / 100.f); }

private:
    /// Reports the bank's faults when it is first used, and an ambiguous name when it is first asked for.
    [[nodiscard]] const SoundBank& bank_for(const Assets& assets, std::string_view name);
    void warn(std::string_view message);
    void log_once(std::string_view message);
    /// Silence if there is none of that name.
    [[nodiscard]] Sound effect(const Assets& assets, std::string_view name);

    Mixer& mixer_;
    Notices& notices_;
    Host& host_;
    const SoundBank* last_bank_ = nullptr;
    std::set<std::string, std::less<>> logged_;
    /// It is kept so that a steady tick allocates nothing.
    std::vector<SoundLoop> loops_;
    /// The tick that asked for the loops.
    int tick_heard_ = 0;
    /// Whether this frame has shown a match.
    bool match_shown_ = false;
    /// Whether the match has ended with a fade to silence, which the end's pause must not cut short.
    bool fading_after_end_ = false;
};

}  // namespace upright::shell

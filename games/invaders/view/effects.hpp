// Turns what the rules report into sounds, music and particles, and keeps the state that is only for show.
#pragma once

#include <upright/kit/effects.hpp>

#include "invaders/rules/rules.hpp"

namespace upright::invaders {

class Effects {
public:
    /// Call this after each step of the rules.
    void step(Tick& tick, const Rules& rules);

    [[nodiscard]] const Popups& popups() const { return popups_; }
    /// Whether the boss is lit up by a hit.
    [[nodiscard]] bool boss_flashes() const { return boss_flash_ > 0; }

private:
    /// Changes the state below, for the events that concern it.
    void remember(Tick& tick, const Rules& rules, const Event& event);
    void beat(Tick& tick, int ticks_to_next);

    Popups popups_;
    int boss_flash_ = 0;
    // The arcade has a heartbeat in place of music.
    int beat_wait_ = 0;
    std::size_t beats_ = 0;
};

}  // namespace upright::invaders

// Turns the rules' events into sounds, music, particles and shake, and holds the state that is only for show.
#pragma once

#include <upright/kit/effects.hpp>

#include "barrage/rules/rules.hpp"

namespace upright::barrage {

class Effects {
public:
    /// Call this after each step of the rules.
    void step(Tick& tick, const Rules& rules);

    /// The ticks since the game began, for animations.
    [[nodiscard]] int age() const { return age_; }
    /// The ticks for which this stage's background has scrolled.
    [[nodiscard]] int scroll_ticks() const { return scroll_ticks_; }
    [[nodiscard]] Vec2 bomb_center() const { return bomb_center_; }
    [[nodiscard]] bool shows_capture() const { return capture_ticks_ > 0; }
    [[nodiscard]] bool enemy_flashes(int enemy_id) const;
    [[nodiscard]] bool boss_flashes() const;
    [[nodiscard]] const Popups& popups() const { return popups_; }

private:
    struct HitFlash {
        int enemy_id = 0;
        int ticks_left = 0;
    };
    /// Has one function for each kind of event.
    struct Handler;

    int age_ = 0;
    int scroll_ticks_ = 0;
    int capture_ticks_ = 0;
    int boss_flash_ticks_ = 0;
    std::vector<HitFlash> enemy_flashes_;
    Vec2 bomb_center_;
    Popups popups_;
    /// The phase in which the rules began this tick.
    Phase phase_before_ = Phase::formations;
};

}  // namespace upright::barrage

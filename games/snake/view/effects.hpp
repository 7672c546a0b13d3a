// Turns what the rules report into sounds, music, particles and pop-ups, and holds the state that is only for show.
#pragma once

#include <upright/kit/effects.hpp>

#include "snake/rules/rules.hpp"

namespace upright::snake {

class Effects {
public:
    /// Call this after each step of the rules.
    void step(Tick& tick, const Rules& rules);

    /// The ticks since the game began, for animations.
    [[nodiscard]] int age() const { return age_; }
    /// How far the snakes and items have glided from their last cells to their present ones, from 0 to 1.
    [[nodiscard]] float glide() const { return glide_; }
    [[nodiscard]] const Popups& popups() const { return popups_; }

private:
    void step_glide(const Rules& rules);

    int age_ = 0;
    float glide_ = 1;
    Popups popups_;
};

}  // namespace upright::snake

// Turns what happened in the rules into sounds, music and particles, and keeps the state that is only for show.
#pragma once

#include <upright/kit/effects.hpp>

#include "tanks/rules/rules.hpp"

namespace upright::tanks {

/// Tread marks or a crater, which fade.
struct GroundMark {
    static constexpr int long_ago = -100'000;

    Vec2 position;
    Direction way{};
    bool crater = false;
    /// The tick on which it was made.
    int born = long_ago;
};

struct TankAnimation {
    int id = 0;
    /// The pixels that it has driven, which roll its treads.
    int travelled = 0;
    // These count down, in ticks.
    int recoil = 0;
    int hit_flash = 0;
};

class Effects {
public:
    /// Call this after each step of the rules.
    void step(Tick& tick, const Rules& rules);

    /// The ticks since the game began, for animation.
    [[nodiscard]] int age() const { return age_; }
    [[nodiscard]] std::span<const GroundMark> marks() const { return marks_; }
    [[nodiscard]] const Popups& popups() const { return popups_; }
    /// The tank must be on the field.
    [[nodiscard]] const TankAnimation& animation(int tank_id) const;

private:
    /// It has an overload for each event.
    class Presenter;

    int age_ = 0;
    /// The battle's age at the last step. Tanks stand as they are while the battle does not run.
    int battle_age_ = 0;
    std::vector<TankAnimation> animations_;
    /// A new mark replaces the oldest.
    std::array<GroundMark, 220> marks_;
    std::size_t newest_mark_ = 0;
    Popups popups_;
};

}  // namespace upright::tanks

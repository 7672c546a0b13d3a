// A number, a point, a colour or an angle that moves to a target over some ticks.
//
//     Tweened<Vec2> panel{{-100, 40}};
//
//     if (opens) panel.to({20, 40}, 30, {.curve = EaseCurve::out_back});
//     panel.step();
//     canvas.draw("panel", panel.value());
#pragma once

#include <cstdint>
#include <upright/draw/color.hpp>
#include <upright/kit/easing.hpp>
#include <upright/math/angle.hpp>

namespace upright {

struct TweenOptions {
    EaseCurve curve = EaseCurve::out_quad;
    /// The ticks to wait before it first moves.
    int delay = 0;
    /// How often it plays.
    int times = 1;
    bool forever = false;
    /// Makes each play go to the target and back again, which takes twice the ticks.
    bool back_and_forth = false;
    /// An angle takes the short way round. With this it turns by the whole difference, such as from 0 to 720 degrees.
    bool whole_turns = false;

    friend bool operator==(const TweenOptions&, const TweenOptions&) = default;
};

/// The timing of a tween, with no value of its own.
class TweenClock {
public:
    /// It is done from the start.
    TweenClock() = default;
    explicit TweenClock(int ticks, const TweenOptions& options = {});

    /// Call this once a tick. It gives true on the tick on which the tween ends.
    bool step();
    [[nodiscard]] bool done() const;
    /// The eased progress, which is 0 at the start and 1 at the target.
    [[nodiscard]] float part() const;
    /// Whether it was made with these arguments.
    [[nodiscard]] bool has(int ticks, const TweenOptions& options) const;

    /// Lets it be part of a saved value or a checkpoint.
    void saved_fields(auto& field) {
        field("ticks", ticks_);
        field("options", options_);
        field("age", age_);
    }

private:
    [[nodiscard]] std::int64_t period() const;

    int ticks_ = 0;
    TweenOptions options_;
    /// This is negative during the delay.
    std::int64_t age_ = 0;
};

/// T is float, Vec2, Color, Angle, or a type of your own that has `==` and `mix(from, to, part)`.
template <class T>
class Tweened {
public:
    /// It rests at that value.
    explicit Tweened(T value) : from_(value), target_(value) {}
    Tweened() : Tweened(T{}) {}
    /// It is on its way at once.
    Tweened(T from, T target, int ticks, const TweenOptions& options = {})
        : from_(from), target_(target), clock_(ticks, options) {
        if constexpr (std::is_same_v<T, Angle>) {
            if (!options.whole_turns) from_ = target - shortest(target - from);
        }
    }

    /// Sets off from where it is now. Asking again for what it is already doing changes nothing, so this can be called
    /// on every tick: `size.to(hovered ? 1.2f : 1, 8)`.
    void to(T target, int ticks, const TweenOptions& options = {}) {
        const bool same = target == target_ && clock_.has(ticks, options);
        if (!same || (done() && value() != target)) *this = Tweened(value(), target, ticks, options);
    }
    /// Goes to a value at once, and rests there.
    void set(T value) { *this = Tweened(value); }
    /// Call this once a tick. It gives true on the tick on which the tween ends.
    bool step() { return clock_.step(); }

    /// Where it is now. It arrives exactly at its target.
    [[nodiscard]] T value() const {
        const float part = clock_.part();
        if (part == 1) return target_;
        if constexpr (std::is_same_v<T, Angle>) {
            return from_ + (target_ - from_) * part;
        } else {
            return static_cast<T>(mix(from_, target_, part));
        }
    }
    [[nodiscard]] T target() const { return target_; }
    /// Whether it has come to rest.
    [[nodiscard]] bool done() const { return clock_.done(); }

    /// Lets it be part of a saved value or a checkpoint.
    void saved_fields(auto& field) {
        field("from", from_);
        field("target", target_);
        field("clock", clock_);
    }

private:
    T from_;
    T target_;
    TweenClock clock_;
};

}  // namespace upright

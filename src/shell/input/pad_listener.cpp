#include "shell/input/pad_listener.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace upright::shell {
namespace {

/// A trigger passes through the middle on its way, so an axis must stay at rest for a moment.
constexpr double seconds_to_settle = 0.15;

bool is_straight(int hat) { return hat <= 8 && std::has_single_bit(static_cast<unsigned>(hat)); }

int count_of(const auto& parts) { return std::min(static_cast<int>(parts.size()), PadSource::highest_index + 1); }

}  // namespace

bool PadListener::Axis::let_go() const {
    return is_hat() ? is_resting_hat(now) : std::abs(now - rest) < 0.3f || is_woken_trigger();
}

PadListener::PadListener(const event::RawPad& pad) : pad_(pad) {
    for (int index = 0; index < count_of(pad.axes); ++index) {
        const float value = std::isfinite(pad.axes[index]) ? pad.axes[index] : 0;
        axes_.push_back({.rest = value, .now = value, .low = value, .high = value});
    }
}

void PadListener::hear(const event::RawPad& pad, double now) {
    using Kind = PadSource::Kind;
    for (int index = 0; index < count_of(pad.buttons) && button_.kind == Kind::none; ++index) {
        const PadSource source{Kind::button, index};
        if (source.value(pad) > source.value(pad_)) button_ = source;
    }
    for (int index = 0; index < count_of(pad.hats) && hat_.kind == Kind::none; ++index) {
        const PadSource source{.kind = Kind::hat, .index = index, .to = pad.hats[index]};
        if (is_straight(source.to) && source.value(pad_) == 0) hat_ = source;
    }
    for (int index = 0; index < std::min(count_of(pad.axes), count_of(axes_)); ++index) {
        Axis& axis = axes_[index];
        if (std::isfinite(pad.axes[index])) axis.now = pad.axes[index];
        axis.low = std::min(axis.low, axis.now);
        axis.high = std::max(axis.high, axis.now);
        if (axis.hat_bit == 0 && is_straight(hat_of_axis(axis.now))) axis.hat_bit = hat_of_axis(axis.now);
    }
    pad_ = pad;

    const bool axis_held = std::ranges::any_of(axes_, [](const Axis& axis) { return axis.worked() && !axis.let_go(); });
    if (!busy() || axis_held || button_.value(pad) > 0 || hat_.value(pad) > 0) {
        done_at_.reset();
    } else if (!done_at_) {
        done_at_ = now + (press().axis.kind == Kind::none ? 0 : seconds_to_settle);
    }
}

bool PadListener::busy() const {
    return button_ != PadSource() || hat_ != PadSource() || std::ranges::any_of(axes_, &Axis::worked);
}

PadListener::Press PadListener::press() const {
    Press press{.button = button_, .hat = hat_};
    float furthest = 0;
    for (int index = 0; index < count_of(axes_); ++index) {
        const Axis& axis = axes_[index];
        if (!axis.worked()) continue;
        if (axis.is_hat()) {
            press.hat = {.kind = PadSource::Kind::hat_axis, .index = index, .to = axis.hat_bit};
        } else if (axis.travel() > furthest) {
            furthest = axis.travel();
            const bool trigger = axis.is_woken_trigger();
            press.axis = {.kind = PadSource::Kind::axis,
                          .index = index,
                          .from = trigger ? -1 : static_cast<int>(std::lround(std::clamp(axis.rest, -1.f, 1.f))),
                          .to = trigger || axis.high - axis.rest > axis.rest - axis.low ? 1 : -1};
        }
    }
    return press;
}

}  // namespace upright::shell

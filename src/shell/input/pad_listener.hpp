// Finds out which part of a raw pad the player has worked. It decides once that part is let go, since only then is it
// known where an axis rests: a stick at 0, a trigger at -1, and a browser's hat above 1.
#pragma once

#include <algorithm>

#include "shell/input/pad_mapping.hpp"

namespace upright::shell {

class PadListener {
public:
    /// One press may show as several of these, as a trigger that is both a button and an axis does.
    struct Press {
        PadSource button;
        PadSource hat;
        PadSource axis;
    };

    /// The axes are taken to be at rest, and the buttons that are down do not count until they are pressed again.
    explicit PadListener(const event::RawPad& pad);

    void hear(const event::RawPad& pad, double now);
    /// The time at which the press is complete, unless the pad moves before that.
    [[nodiscard]] std::optional<double> done_at() const { return done_at_; }
    [[nodiscard]] Press press() const;
    [[nodiscard]] const event::RawPad& pad() const { return pad_; }

private:
    struct Axis {
        float rest = 0;
        float now = 0;
        float low = 0;
        float high = 0;
        /// The first direction that it gave, if it is a hat.
        int hat_bit = 0;

        [[nodiscard]] bool is_hat() const { return is_resting_hat(high); }
        /// It was reported as 0 until it first moved, and has come to rest at -1.
        [[nodiscard]] bool is_woken_trigger() const { return rest == 0 && high > 0.5f && now < -0.95f; }
        [[nodiscard]] float travel() const { return std::max(high - rest, rest - low); }
        [[nodiscard]] bool worked() const { return is_hat() ? hat_bit != 0 : travel() > 0.6f; }
        [[nodiscard]] bool let_go() const;
    };

    /// Whether anything has been pressed yet.
    [[nodiscard]] bool busy() const;

    event::RawPad pad_;
    std::vector<Axis> axes_;
    PadSource button_;
    PadSource hat_;
    std::optional<double> done_at_;
};

}  // namespace upright::shell

// A game playing itself, for the launcher and the title screen. Without a bot it stands at its first tick.
#pragma once

#include <upright/play/match.hpp>
#include <upright/play/pacer.hpp>

#include "shell/context.hpp"

namespace upright::shell {

class Demo {
public:
    /// Nothing is loaded before the first `update`.
    Demo(Context& context, const Cartridge& cartridge) : context_(context), cartridge_(cartridge) {}

    /// Catches up with the clock, and draws the picture again.
    void update(double now, Size room);
    void restart() { run_.reset(); }

    [[nodiscard]] bool started() const { return picture_.has_value(); }
    [[nodiscard]] bool moves() const { return cartridge_.bot && !faulty_; }
    /// In the middle of the area, on black.
    void paint(Painter& painter, Rect area) const;

private:
    struct Run {
        Match match;
        std::optional<Autopilot> pilot;
        Pacer pacer;
        int ticks_since_end = 0;
    };

    void advance(double now);

    Context& context_;
    const Cartridge& cartridge_;
    std::optional<Run> run_;
    std::optional<Canvas> picture_;
    bool faulty_ = false;
};

/// A small copy of what `draw` puts on a canvas of that size, as large as fits in `room`.
void miniature(std::optional<Canvas>& picture, Size size, Size room, const std::function<void(Canvas&)>& draw);

}  // namespace upright::shell

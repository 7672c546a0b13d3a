// Turns one person's buttons into orders for a tank.
#pragma once

#include <upright/play/rules_tick.hpp>

#include "tanks/rules/tank.hpp"

namespace upright::tanks {

class PadReader {
public:
    /// The newest direction that is held wins. A press of Fire that comes a moment too early is remembered.
    [[nodiscard]] Order read(const Pad& pad, int tick_number);
    /// The tank has fired, which uses up a remembered press.
    void note_shot() { fire_buffer_ = 0; }

private:
    /// The tick on which each direction was last pressed.
    std::array<int, directions.size()> pressed_at_{};
    int fire_buffer_ = 0;
};

}  // namespace upright::tanks

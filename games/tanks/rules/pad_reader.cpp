#include "tanks/rules/pad_reader.hpp"

#include <upright/kit/timers.hpp>

namespace upright::tanks {
namespace {

constexpr int fire_buffer_ticks = 8;

}  // namespace

Order PadReader::read(const Pad& pad, int tick_number) {
    count_down(fire_buffer_);
    if (pad.pressed(Button::fire)) fire_buffer_ = fire_buffer_ticks;
    Order order{.fire = pad.held(Button::fire) || fire_buffer_ > 0};
    for (const Direction way : directions) {
        int& pressed_at = pressed_at_[static_cast<int>(way)];
        if (pad.pressed(way)) pressed_at = tick_number;
        const bool newest = !order.way || pressed_at > pressed_at_[static_cast<int>(*order.way)];
        if (pad.held(way) && newest) order.way = way;
    }
    return order;
}

}  // namespace upright::tanks

#include <upright/collide/move.hpp>
#include <upright/collide/overlap.hpp>
#include <upright/ui/cursor.hpp>

namespace upright::ui {
namespace {

constexpr int repeat_delay = 12;
constexpr int repeat_period = 3;
constexpr float ticks_to_gain_speed = 5;
constexpr float top_speed = 6;

}  // namespace

const Pointer& Cursor::update(const Pointer& mouse, const Pad& pad, Rect board, float cell) {
    const Vec2 before = pointer_.position;
    if (mouse.moved || mouse.left.pressed || mouse.right.pressed) steered_ = false;
    if (pad.pressed(any_direction | Button::fire | Button::special)) steered_ = true;
    if (!steered_) {
        pointer_ = mouse;
        // A mouse that has never moved is nowhere.
        if (mouse.position == Vec2() && !mouse.moved) pointer_.position = before;
        return pointer_;
    }

    ticks_held_ = pad.held(any_direction) && !pad.pressed(any_direction) ? ticks_held_ + 1 : 0;
    Vec2 position = before;
    const bool repeats = ticks_held_ > repeat_delay && ticks_held_ % repeat_period == 0;
    if (!contains(board, position)) {
        position += pad.axis() * std::min(1 + ticks_held_ / ticks_to_gain_speed, top_speed);
    } else if (pad.held(any_direction) && (ticks_held_ == 0 || repeats)) {
        position =
            board.corner() + (Vec2(cell_of((position - board.corner()) / cell)) + pad.axis() + Vec2(0.5, 0.5)) * cell;
    }
    position = keep_inside(position, area_);
    const auto state = [&](Button button) {
        return Pointer::Switch{pad.held(button), pad.pressed(button), pad.released(button)};
    };
    pointer_ = {.position = position,
                .moved = position != before,
                .left = state(Button::fire),
                .right = state(Button::special),
                .wheel = mouse.wheel};
    return pointer_;
}

void Cursor::draw(Canvas& canvas) const {
    if (!steered_) return;
    const Vec2 tip = pointer_.position;
    const std::array arrow{tip, tip + Vec2(9, 9), tip + Vec2(4, 9), tip + Vec2(0, 13)};
    canvas.fill(arrow, colors::white);
    canvas.outline(arrow, colors::black);
}

}  // namespace upright::ui

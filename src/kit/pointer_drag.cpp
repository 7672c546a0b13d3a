#include <upright/kit/pointer_drag.hpp>

namespace upright {

void PointerDrag::step(const Pad& pad) {
    const Vec2 now = pad.input().pointer;
    const bool down = pad.held(button_);
    pressed_ = pad.pressed(button_);
    if (pressed_) {
        from_ = now;
        phase_ = Phase::held;
    }
    motion_ = {};
    if (dragging()) {
        motion_ = now - at_;
        phase_ = down ? Phase::dragging : Phase::dropped;
        // A drag that the game stopped following before its release has no place to drop.
        if (phase_ == Phase::dropped && !pad.released(button_) && !flicked_) phase_ = Phase::idle;
        flicked_ = false;
    } else if (phase_ != Phase::held || !(down || pad.released(button_))) {
        phase_ = Phase::idle;
    } else if (!within(from_, now, threshold_)) {
        motion_ = now - from_;
        phase_ = Phase::started;
        flicked_ = !down;
    } else if (!down) {
        phase_ = Phase::clicked;
    }
    at_ = now;
}

}  // namespace upright

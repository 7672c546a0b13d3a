#include <upright/kit/steering.hpp>

namespace upright {
namespace {

/// A mouse that is only nudged must not take the ship from the keys.
constexpr float nudge = 12;

}  // namespace

Vec2 PlayerSteering::step(const Pad& pad, Vec2 position, float speed) {
    const Vec2 push = pad.stick();
    if (push == Vec2()) return follow_pointer(pad, position, speed, {1, 1});
    put_pointer_aside(pad);
    return push * speed;
}

float PlayerSteering::step_sideways(const Pad& pad, float x, float speed) {
    // Holding Up as well does not slow the keys.
    const float push = pad.input().stick == StickTilt() ? pad.axis().x : pad.stick().x;
    if (push == 0) return follow_pointer(pad, {x, 0}, speed, {1, 0}).x;
    put_pointer_aside(pad);
    return push * speed;
}

void PlayerSteering::put_pointer_aside(const Pad& pad) {
    *this = {};
    mouse_aside_ = true;
    if (pad.input().pointer_kind == PointerKind::mouse) mouse_rest_ = pad.pointer();
}

Vec2 PlayerSteering::follow_pointer(const Pad& pad, Vec2 position, float speed, Vec2 axes) {
    const auto along_axes = [&](Vec2 way) { return Vec2{way.x * axes.x, way.y * axes.y}; };
    const Vec2 pointer = pad.pointer();
    if (pad.input().pointer_kind == PointerKind::mouse) {
        if (mouse_aside_ && !mouse_rest_ && !pad.held(Button::click)) mouse_rest_ = pointer;
        if (mouse_rest_ && within(*mouse_rest_, pointer, nudge)) return {};
        *this = {};
        return approach({}, along_axes(pointer - position), speed);
    }
    if (!pad.pointing()) {
        finger_.reset();
        behind_ = {};
        return {};
    }
    if (finger_ && !pad.pressed(Button::click)) behind_ += along_axes(pointer - *finger_);
    finger_ = pointer;
    const Vec2 movement = approach({}, behind_, speed);
    behind_ -= movement;
    return movement;
}

}  // namespace upright

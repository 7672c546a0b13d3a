// The mouse, or a finger on a touch screen.
#pragma once

#include <upright/math/vec.hpp>

namespace upright {

struct Pointer {
    struct Switch {
        bool held = false;
        bool pressed = false;
        bool released = false;
    };

    /// The position is on the canvas. A finger is the left button.
    Vec2 position;
    bool moved = false;
    Switch left;
    Switch right;
    /// The notches that the wheel has turned since the last update. Away from the user is positive.
    float wheel = 0;
};

}  // namespace upright

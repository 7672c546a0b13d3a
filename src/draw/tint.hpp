// The colour of a text or a burst, as a tint for a picture that has colours of its own.
#pragma once

#include <upright/draw/color.hpp>

namespace upright {

/// The palette's white is a little blue, but whoever leaves a colour at white wants the picture as it was painted.
constexpr Color as_tint(Color color) {
    return Color{color.r, color.g, color.b} == colors::white ? Color{255, 255, 255, color.a} : color;
}

}  // namespace upright

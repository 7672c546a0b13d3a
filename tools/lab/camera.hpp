// Maps positions in the scene to positions on the screen.
#pragma once

#include "lab/reshape.hpp"

namespace upright::lab {

struct Camera {
    float zoom = 1;
    Vec2 offset;

    [[nodiscard]] Vec2 operator()(Vec2 point) const { return point * zoom + offset; }
    [[nodiscard]] Rect operator()(Rect rect) const { return {(*this)(rect.corner()), rect.size() * zoom}; }
    [[nodiscard]] Shape operator()(const Shape& shape) const {
        return translated(zoom == 1 ? shape : zoomed(shape, zoom), offset);
    }
    [[nodiscard]] Vec2 back(Vec2 point) const { return (point - offset) / zoom; }
};

}  // namespace upright::lab

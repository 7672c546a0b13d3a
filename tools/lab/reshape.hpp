// Making, turning and resizing a shape of any kind.
#pragma once

#include "lab/scene.hpp"

namespace upright::lab {

struct Kind {
    std::string_view name;
    /// Around the origin.
    Shape shape;
};

/// One of each, to add.
[[nodiscard]] std::vector<Kind> kinds(const Art& art);

/// A tile for each pixel, with its corner at the origin.
[[nodiscard]] TileGrid tiles_of(const Mask& cells, Vec2 tile_size);

/// Scaled about the origin, for drawing. A mask becomes a tile grid.
[[nodiscard]] Shape zoomed(const Shape& shape, float zoom);

/// Scaled and then turned about its middle. A turned rectangle becomes a box; masks and tiles are sampled anew.
/// A polygon that rounding would make cross itself stays as it is. Nothing, if masks or tiles cannot take that form.
[[nodiscard]] std::optional<Body> reshaped(Body body, Vec2 scale, Angle turn = {});

}  // namespace upright::lab

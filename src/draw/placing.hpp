// Pictures that are placed by a pivot, or seen through a camera that zooms or turns.
#pragma once

#include "draw/lens.hpp"
#include "draw/prepared.hpp"

namespace upright {

/// Draws the sprite at each of the places, which are in the game's coordinates.
void draw_placed(const Picture& sprite, const Style& style, Shade shade, const Surface& surface,
                 const detail::CanvasView& view, std::span<const Vec2> places);

/// Stretches the picture to fill a rectangle in the game's coordinates.
void draw_into(const Picture& picture, Shade shade, const Surface& surface, const detail::CanvasView& view, Rect into);

}  // namespace upright

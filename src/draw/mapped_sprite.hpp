// Scaled and turned sprites.
#pragma once

#include "draw/prepared.hpp"

namespace upright {

/// Draws the sprite at each of the places, less `origin`.
void draw_mapped(const detail::PreparedSprite& sprite, const Style& style, Shade shade, const Surface& surface,
                 std::span<const Vec2> places, Vec2 origin);

}  // namespace upright

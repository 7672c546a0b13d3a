// Draws any collision shape, or a list of them, as the collision library sees it. For a game's F3 view:
//
//     void hitboxes(Canvas& canvas) const {
//         draw_outline(canvas, ship);
//         draw_outline(canvas, {bullets, &Bullet::body}, colors::red);
//     }
#pragma once

#include <upright/collide/shape.hpp>
#include <upright/draw/canvas.hpp>

namespace upright {

/// Draws the outlines. A point is a small cross. A mask or tile grid gets a line round its solid parts. Empty shapes
/// draw nothing.
void draw_outline(Canvas& canvas, ShapeList shapes, Color color = colors::lime);
/// Fills the shapes that have an inside.
void draw_filled(Canvas& canvas, ShapeList shapes, Color color);

}  // namespace upright

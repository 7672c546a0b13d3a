#include <upright/collide/contact.hpp>
#include <upright/collide/sweep.hpp>

#include "collide/pieces.hpp"

namespace upright {

Hit sweep(ShapeView mover, Vec2 motion, ShapeView target) {
    if (const auto* polygon = target.as<Polygon>()) {
        if (mover.as<Vec2>()) return sweep(*mover.as<Vec2>(), motion, *polygon);
        if (mover.as<Circle>()) return sweep(*mover.as<Circle>(), motion, *polygon);
    }
    return detail::sweep_pieces(mover, motion, target);
}

Hit raycast(Vec2 from, Vec2 to, ShapeView target) { return sweep(from, to - from, target); }

}  // namespace upright

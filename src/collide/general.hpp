// The general answers, for any two shapes. The fast path leaves its doubtful cases to them.
#pragma once

#include <upright/collide/contact.hpp>
#include <upright/collide/sweep.hpp>

namespace upright::detail {

[[nodiscard]] bool pieces_overlap(ShapeView a, ShapeView b);
[[nodiscard]] Contact contact_of_pieces(ShapeView a, ShapeView b);
[[nodiscard]] Hit sweep_pieces(ShapeView mover, Vec2 motion, ShapeView target);

}  // namespace upright::detail

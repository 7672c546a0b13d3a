// One push always parts two shapes.
#pragma once

#include "collide/pieces.hpp"

namespace upright::detail {

/// Its depth is never 0, since that means no contact.
[[nodiscard]] inline Contact rounded(Push push) {
    return {push.normal.rounded(), std::max(std::numeric_limits<float>::min(), static_cast<float>(push.depth))};
}

/// The exact push of b out of a, in floats, and longer only as far as their rounding needs. Where no push along that
/// line will do, `with_margin` is asked for one that leaves some room between the shapes.
[[nodiscard]] Contact parting_contact(ShapeView a, ShapeView b, Push push,
                                      FunctionRef<Push(double margin)> with_margin);

}  // namespace upright::detail

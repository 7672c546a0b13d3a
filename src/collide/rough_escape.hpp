// A way out of an overlap that is too large to search exactly.
#pragma once

#include "collide/pieces.hpp"

namespace upright::detail {

/// A short move for which `is_free` holds. No move shorter than `least` is free, and every long enough one must be.
/// The `likely` directions are tried first. `is_free` spends the effort.
[[nodiscard]] Point rough_escape(double least, std::span<const Point> likely, FunctionRef<bool(Point)> is_free,
                                 const Effort& effort);

}  // namespace upright::detail

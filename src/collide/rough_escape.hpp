// A way out of an overlap that is too large to search exactly.
#pragma once

#include "collide/pieces.hpp"

namespace upright::detail {

/// A short move for which `is_free` holds. No move shorter than `blocked` is free, and every long enough one must be.
/// `is_free` spends the effort.
[[nodiscard]] Point rough_escape(Point blocked, FunctionRef<bool(Point)> is_free, const Effort& effort);

}  // namespace upright::detail

#pragma once

#include "barrage.hpp"

namespace upright::barrage {

/// What can hurt, and the hitboxes that it must miss: above all else on the field.
void draw_dangers(Canvas& canvas, const Barrage& game);

}  // namespace upright::barrage

// The card after a stage, which counts the kills row by row. The first six kinds of enemy always have a row, and any
// other kind has one if the stage holds it.
#pragma once

#include <upright/draw/canvas.hpp>

#include "tanks/rules/rules.hpp"

namespace upright::tanks {

/// Whether the card opens on this tick of the tally, or gains a row.
[[nodiscard]] bool tally_adds_row(const Rules& rules);
void draw_tally(Canvas& canvas, const Rules& rules);

/// A kind's id with a capital letter. It is translated where the .po files have it.
[[nodiscard]] std::string name_of(const EnemyKind& kind);

}  // namespace upright::tanks

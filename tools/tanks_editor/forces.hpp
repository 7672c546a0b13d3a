// The ready-made lists of enemies that the editor offers for a stage.
#pragma once

#include "tanks/rules/stage.hpp"

namespace upright::tanks {

/// The name of the stage's list, for a button.
[[nodiscard]] std::string_view force_name(const Stage& stage);
/// Gives the stage the next list. After the last, or after one of its own, that is the first.
void choose_next_force(Stage& stage);

}  // namespace upright::tanks

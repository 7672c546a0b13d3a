// Finds the stages that are complete and connected, but can never end, because a tank has nowhere to arrive.
#pragma once

#include <optional>

#include "tanks/rules/stage.hpp"

namespace upright::tanks {

struct Deadlock {
    /// In English.
    std::string_view cause;
    /// The mark that is to blame.
    Cell cell;
};

/// The stage must have no `fault`. Versus has no base and no enemies, and so no deadlock.
[[nodiscard]] std::optional<Deadlock> find_deadlock(const Stage& stage);

/// The arrivals that cannot be used, by the enemies or by the boss, although the stage can end.
[[nodiscard]] std::vector<Deadlock> blocked_arrivals(const Stage& stage);

}  // namespace upright::tanks

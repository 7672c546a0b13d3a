// Bounds a search by a count of its steps, so that it ends at the same place on every machine.
#pragma once

#include <cstdint>

namespace upright::detail {

/// A step is about the work of testing one box against another.
struct Effort {
    std::int64_t steps_left = 0;

    void spend(std::int64_t steps) { steps_left -= steps; }
    [[nodiscard]] bool is_spent() const { return steps_left < 0; }
};

}  // namespace upright::detail

// A game keeps its score in any type of number. The cabinet ranks, stores and shows it as a whole number of 64 bits.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace upright {

using ScoreValue = std::int64_t;

/// A fraction is rounded to the nearest whole number, and a number out of range becomes the end of the range.
template <class Number>
[[nodiscard]] ScoreValue to_score(const Number& number) {
    using Limits = std::numeric_limits<ScoreValue>;
    const auto rough = static_cast<double>(number);
    if (std::isnan(rough)) return 0;
    if constexpr (std::is_integral_v<Number> && sizeof(Number) <= sizeof(ScoreValue)) {
        const auto exact = static_cast<ScoreValue>(number);
        return rough > 0 && exact < 0 ? Limits::max() : exact;
    }
    if (rough >= static_cast<double>(Limits::max())) return Limits::max();
    if (rough <= static_cast<double>(Limits::min())) return Limits::min();
    return std::llround(rough);
}

}  // namespace upright

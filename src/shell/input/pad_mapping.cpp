#include "shell/input/pad_mapping.hpp"

#include <algorithm>
#include <cmath>

namespace upright::shell {
namespace {

/// Another pad with the same id may have fewer parts.
template <class T>
T part_or_zero(const std::vector<T>& parts, int index) {
    return index < std::ssize(parts) ? parts[index] : T();
}

}  // namespace

int hat_of_axis(float axis) {
    constexpr std::array bits{1, 3, 2, 6, 4, 12, 8, 9};
    const float step = (axis + 1) * 3.5f;
    for (int index = 0; index < std::ssize(bits); ++index) {
        if (std::abs(step - index) < 0.25f) return bits[index];
    }
    return 0;
}

float PadSource::value(const event::RawPad& pad) const {
    const float axis = part_or_zero(pad.axes, index);
    switch (kind) {
    case Kind::none: return 0;
    case Kind::button: return part_or_zero(pad.buttons, index) ? 1 : 0;
    case Kind::hat: return (part_or_zero(pad.hats, index) & to) != 0 ? 1 : 0;
    case Kind::hat_axis: return (hat_of_axis(axis) & to) != 0 ? 1 : 0;
    case Kind::axis: break;
    }
    // Until a trigger first moves, many systems report exactly 0 for it, which would be a half pull.
    if (axis == 0 || !std::isfinite(axis) || to == from) return 0;
    return std::clamp((axis - from) / (to - from), -1.f, 1.f);
}

}  // namespace upright::shell

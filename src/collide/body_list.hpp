// A caller's shapes, as the broad phase takes them.
#pragma once

#include "collide/hash_grid.hpp"

namespace upright::detail {

inline constexpr float most_float = std::numeric_limits<float>::max();

/// Rounding among the box's coordinates is in proportion to this.
[[nodiscard]] inline float size_of_numbers(const Bounds& box) {
    return (std::abs(box.left) + std::abs(box.top)) + (std::abs(box.right) + std::abs(box.bottom));
}

/// The box grown by `share` of its coordinates' sizes and of `more`, to cover rounding. The result is finite.
[[nodiscard, gnu::always_inline]] inline Bounds padded(Bounds box, float more, float share) {
    const float size = size_of_numbers(box) + more;
    if (!(size < most_float / 2)) [[unlikely]]
        return {-most_float, -most_float, most_float, most_float};
    constexpr float least_margin = 1e-25f;
    const float margin = size * share + least_margin;
    return {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

/// Large enough that two shapes which overlap have bounds which do. A larger `share` and `more` cover further rounding.
template <AnyShape Kind>
[[nodiscard, gnu::always_inline]] inline Bounds bounds_of(const Kind& shape, float share = 0x1p-21f, float more = 0) {
    if (is_empty(shape)) return {std::numeric_limits<float>::quiet_NaN(), 0, 0, 0};
    const Rect box = bounds(shape);
    // A polygon's corners may lie far from its position, and are rounded there.
    if constexpr (std::is_same_v<Kind, Polygon>)
        more += 2 * (std::abs(shape.position().x) + std::abs(shape.position().y));
    return padded({box.x, box.y, box.right(), box.bottom()}, more, share);
}

class BodyList {
public:
    void assign(ShapeList shapes);
    [[nodiscard]] Bodies bodies() const { return {bounds_.data(), ids_.data(), bounds_.size()}; }

private:
    Buffer<Bounds> bounds_;
    /// 0, 1, 2...
    Buffer<int> ids_;
};

/// Throws Error unless there are none or one for each body, each on a layer that exists.
void check_filters(std::span<const Filter> filters, int bodies);

}  // namespace upright::detail

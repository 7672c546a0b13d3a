#include "collide/body_list.hpp"

#include <numeric>
#include <string>
#include <upright/error.hpp>

#include "collide/grid_kernels.hpp"
#include "collide/pieces.hpp"

namespace upright::detail {

Bounds bounds_of(ShapeView shape) {
    if (is_empty(shape)) return {std::numeric_limits<float>::quiet_NaN(), 0, 0, 0};
    return bounds_of(extent_of(shape));
}

Bounds bounds_of(const Extent& tight) {
    const Extent box = tight.grown(rounding_error(tight.magnitude()) + std::numeric_limits<float>::min());
    const auto rounded = [](double value) {
        constexpr double most = std::numeric_limits<float>::max();
        return static_cast<float>(std::clamp(value, -most, most));
    };
    return {rounded(box.least.x), rounded(box.least.y), rounded(box.most.x), rounded(box.most.y)};
}

void BodyList::assign(ShapeList shapes) {
    const int numbered = ids_.size();
    if (shapes.size() > numbered) {
        int* ids = ids_.resize(shapes.size());
        std::iota(ids + numbered, ids + shapes.size(), numbered);
    }
    Bounds* bounds = bounds_.resize(shapes.size());
    if (shapes.holds<Rect>()) {
        grid_kernels().bound_rects(shapes, bounds);
        return;
    }
    if (shapes.holds<Circle>()) {
        grid_kernels().bound_circles(shapes, bounds);
        return;
    }
    for (int i = 0; i < shapes.size(); ++i) bounds[i] = bounds_of(shapes[i]);
}

void check_filters(std::span<const Filter> filters, int bodies) {
    if (!filters.empty() && std::ssize(filters) != bodies) {
        throw Error("there are " + std::to_string(filters.size()) + " filters for " + std::to_string(bodies) +
                    " bodies");
    }
    for (const Filter& filter : filters) {
        if (filter.layer >= 0 && filter.layer < Filter::layers) continue;
        throw Error("layer " + std::to_string(filter.layer) + " is not from 0 to " +
                    std::to_string(Filter::layers - 1));
    }
}

}  // namespace upright::detail

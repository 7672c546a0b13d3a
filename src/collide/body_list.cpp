#include "collide/body_list.hpp"

#include <numeric>
#include <string>
#include <upright/error.hpp>

#include "collide/by_kind.hpp"
#include "collide/grid_kernels.hpp"

namespace upright::detail {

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
    for_each_by_kind(shapes, [bounds](int index, const auto& shape) { bounds[index] = bounds_of(shape); });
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

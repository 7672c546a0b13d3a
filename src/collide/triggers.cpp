#include <upright/collide/many.hpp>

namespace upright {

void Triggers::update(ShapeList areas, ShapeList bodies) {
    const std::span<const Pair> now = finder_.pairs(areas, bodies);
    entered_.clear();
    left_.clear();
    std::set_difference(now.begin(), now.end(), inside_.begin(), inside_.end(), std::back_inserter(entered_));
    std::set_difference(inside_.begin(), inside_.end(), now.begin(), now.end(), std::back_inserter(left_));
    inside_.clear();
    std::copy(now.begin(), now.end(), std::back_inserter(inside_));
}

}  // namespace upright

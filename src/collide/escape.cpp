// Among many pieces, the way out of one may lead into the next. So several directions are followed through all the
// pieces, always the one that has gone least far, until one of them comes into the open.
#include "collide/pieces.hpp"

namespace upright::detail {
namespace {

constexpr double hair = 1e-9;

class Directions {
public:
    /// Keeps the directions out of the pieces that overlap most deeply.
    void offer(Push push) {
        Push* place = std::find_if(begin(), end(), [&](const Push& kept) { return kept.normal == push.normal; });
        if (place == end() && count_ < static_cast<int>(pushes_.size())) {
            pushes_[count_++] = push;
            return;
        }
        if (place == end()) place = std::min_element(begin() + upright, end(), shallower);
        if (push.depth > place->depth) *place = push;
    }
    /// Of equals, the first.
    Push& shallowest() { return *std::min_element(begin(), end(), shallower); }

private:
    static constexpr int upright = 4;
    static bool shallower(const Push& a, const Push& b) { return a.depth < b.depth; }
    Push* begin() { return pushes_.data(); }
    Push* end() { return pushes_.data() + count_; }

    std::array<Push, 16> pushes_{Push{{0, -1}}, Push{{1, 0}}, Push{{0, 1}}, Push{{-1, 0}}};
    int count_ = upright;
};

}  // namespace

Push escape(ShapeView body, SolidsNear solids) {
    const bool thin = is_thin(body);
    const auto pairs_at = [&](const Path& path, PairVisitor visit) {
        solids({extent_of(body) + path.offset}, [&](ShapeView solid) { any_pair(solid, body, path, visit); });
    };
    Directions directions;
    pairs_at({.seams = thin}, [&](const Convex& fixed, const Convex& mover) {
        if (!fixed.seam && !mover.seam && overlap(fixed, mover)) directions.offer(shortest_push(fixed, mover));
        return false;
    });
    while (true) {
        Push& push = directions.shallowest();
        const double tolerance = hair * (1 + push.depth);
        double further = 0;
        pairs_at({.offset = push.normal * push.depth, .seams = thin}, [&](const Convex& fixed, const Convex& mover) {
            const std::optional<Impact> leaves = entry(fixed, mover, -push.normal);
            if (!leaves || -leaves->time <= further) return false;
            // A gap that just fits is a way out, but for a thin shape it is a seam.
            const std::optional<Impact> arrives = entry(fixed, mover, push.normal);
            if (arrives && arrives->time < (thin ? tolerance : -tolerance)) further = -leaves->time;
            return false;
        });
        if (further <= tolerance) return push;
        push.depth += further;
    }
}

}  // namespace upright::detail

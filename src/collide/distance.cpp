#include <tuple>
#include <upright/collide/distance.hpp>
#include <upright/collide/overlap.hpp>

#include "collide/near_pairs.hpp"
#include "collide/patch.hpp"

namespace upright {
namespace {

using detail::Convex;
using detail::endless;
using detail::Patch;
using detail::Point;
using detail::Push;

/// Ties are broken as they are met, so two shapes must always be seen in one order.
bool are_swapped(ShapeView a, ShapeView b) {
    if (a.kind() != b.kind()) return a.kind() < b.kind();
    const auto rank = [](Rect around) { return std::tuple(around.y, around.x, around.w, around.h); };
    return rank(bounds(a)) < rank(bounds(b));
}

/// Faces count as parallel, and as touching, within this. A vast floor does not coarsen it for what stands on it.
double tolerance_of(ShapeView a, ShapeView b) {
    return detail::rounding_error(std::min(detail::extent_of(a).magnitude(), detail::extent_of(b).magnitude()));
}

/// The patches in which two shapes meet, or face each other across their gap.
class Meeting {
public:
    Meeting(ShapeView a, ShapeView b) : a_(a), b_(b), tolerance_(tolerance_of(a, b)), overlap_(overlaps(a, b)) {
        if (!overlap_) gap_ = std::max(detail::nearest_pair(a, b).gap, 0.0);
    }

    /// The centre of all patches. Any area outweighs all lines, and any line all points.
    [[nodiscard]] std::optional<Point> center() {
        struct Sum {
            double weight = 0;
            Point moment;
        };
        std::array<Sum, 3> by_dimension;
        for_each_patch([&](const Patch& patch, bool is_deep) {
            // A line that runs along a seam is met from both sides.
            const double length = patch.length() * (is_deep ? 1 : 0.5);
            const int dimension = dimension_of(patch);
            const double weight = std::array{1.0, length, patch.area}[dimension];
            by_dimension[dimension].weight += weight;
            by_dimension[dimension].moment = by_dimension[dimension].moment + patch.center() * weight;
            dimension_ = std::max(dimension_, dimension);
            ++patches_;
        });
        if (patches_ == 0) return std::nullopt;
        return by_dimension[dimension_].moment * (1 / by_dimension[dimension_].weight);
    }

    /// The centre, if the shapes meet there, or else the nearest place where they do.
    [[nodiscard]] Vec2 place_near(Point center) {
        if (patches_ == 1 || is_in_both(center)) return center.rounded();
        std::pair<bool, double> best{true, endless};
        Point place;
        for_each_patch([&](const Patch& patch, bool is_deep) {
            if (dimension_of(patch) < dimension_ && !is_deep) return;
            const Point offer = is_deep ? patch.center() : patch.nearest_to(center);
            std::pair rank{false, dot(offer - center, offer - center)};
            if (rank >= best) return;
            rank.first = !is_deep || !is_in_both(offer);
            if (rank >= best) return;
            best = rank;
            place = offer;
        });
        return place.rounded();
    }

private:
    static int dimension_of(const Patch& patch) {
        if (patch.area > 0) return 2;
        return patch.from != patch.to ? 1 : 0;
    }

    [[nodiscard]] bool is_in_both(Point point) const {
        const auto holds = [&](ShapeView shape) { return shape.as<Segment>() || contains(shape, point.rounded()); };
        return overlap_ && holds(a_) && holds(b_);
    }

    /// A patch is deep if its pieces overlap by more than rounding.
    void for_each_patch(FunctionRef<void(const Patch&, bool is_deep)> visit) const {
        const auto visit_pair = [&](const Convex& first, const Convex& second) {
            const Push push = shortest_push(first, second);
            if (push.depth > tolerance_) {
                if (const std::optional<Patch> patch = shared_patch(first, second, push)) visit(*patch, true);
            } else if (dimension_ < 2 && -push.depth <= gap_ + tolerance_) {
                visit(facing_patch(first, second, push, tolerance_), false);
            }
            return false;
        };
        if (overlap_) {
            detail::any_pair(a_, b_, {.margin = tolerance_}, visit_pair);
        } else if (gap_ < endless) {
            // The search's own rounding follows the larger shape.
            const double magnitude = detail::extent_of(a_).magnitude() + detail::extent_of(b_).magnitude();
            detail::for_each_pair_within(a_, b_, gap_ + 2 * detail::rounding_error(magnitude), visit_pair);
        }
    }

    ShapeView a_;
    ShapeView b_;
    double tolerance_;
    bool overlap_;
    double gap_ = 0;
    int dimension_ = 0;
    std::int64_t patches_ = 0;
};

/// Any point that two overlapping shapes share.
Vec2 shared_point(ShapeView a, ShapeView b) {
    const double tolerance = tolerance_of(a, b);
    std::optional<Patch> patch;
    detail::any_pair(a, b, {}, [&](const Convex& first, const Convex& second) {
        const Push push = shortest_push(first, second);
        if (push.depth > tolerance) patch = shared_patch(first, second, push);
        return patch.has_value();
    });
    return patch ? patch->center().rounded() : contact_point(a, b);
}

float width_of(const detail::NearestPair& pair) { return static_cast<float>(std::max(0.0, pair.gap)); }

}  // namespace

ClosestPoints detail::closest_points_of_pieces(ShapeView a, ShapeView b) {
    if (is_empty(a) || is_empty(b)) return {};
    if (are_swapped(a, b)) {
        const ClosestPoints closest = closest_points_of_pieces(b, a);
        return {closest.b, closest.a, closest.distance};
    }
    if (overlaps(a, b)) {
        const Vec2 shared = b.as<Vec2>() ? *b.as<Vec2>() : shared_point(a, b);
        return {shared, shared, 0};
    }
    const detail::NearestPair pair = detail::nearest_pair(a, b);
    if (pair.gap == endless) return {};
    const Point middle = facing_patch(pair.a, pair.b, {pair.normal, -pair.gap}, 0).center();
    const Point half = pair.normal * (std::max(0.0, pair.gap) / 2);
    return {(middle - half).rounded(), (middle + half).rounded(), width_of(pair)};
}

float detail::distance_of_pieces(ShapeView a, ShapeView b) {
    if (is_empty(a) || is_empty(b)) return detail::infinity;
    if (are_swapped(a, b)) std::swap(a, b);
    return overlaps(a, b) ? 0 : width_of(detail::nearest_pair(a, b));
}

Vec2 contact_point(ShapeView a, ShapeView b) {
    if (is_empty(a) || is_empty(b)) return {};
    if (are_swapped(a, b)) std::swap(a, b);
    if (b.as<Vec2>() && overlaps(a, b)) return *b.as<Vec2>();
    Meeting meeting(a, b);
    const std::optional<Point> center = meeting.center();
    return center ? meeting.place_near(*center) : Vec2{};
}

}  // namespace upright

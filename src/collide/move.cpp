#include <upright/collide/move.hpp>
#include <upright/collide/overlap.hpp>

#include "collide/layouts.hpp"
#include "collide/pieces.hpp"

namespace upright {

Vec2 keep_inside(Vec2 point, Rect area) {
    const Vec2 last{std::nextafter(area.right(), area.x), std::nextafter(area.bottom(), area.y)};
    return {std::max(std::min(point.x, last.x), area.x), std::max(std::min(point.y, last.y), area.y)};
}

namespace detail {
namespace {

constexpr int max_surfaces = 8;

/// The stored point that moving a shape adds to.
Vec2 anchor_of(ShapeView shape) {
    return shape.visit([]<class Kind>(const Kind& kind) -> Vec2 {
        if constexpr (std::is_same_v<Kind, Vec2>) {
            return kind;
        } else if constexpr (std::is_same_v<Kind, Rect>) {
            return kind.corner();
        } else if constexpr (std::is_same_v<Kind, Polygon>) {
            return kind.position();
        } else if constexpr (std::is_same_v<Kind, Circle> || std::is_same_v<Kind, Box>) {
            return kind.center;
        } else if constexpr (std::is_same_v<Kind, Segment> || std::is_same_v<Kind, Capsule>) {
            return kind.a;
        } else {
            return kind.position;
        }
    });
}

/// Drops a rounding error from a place that should be a round number, so that a body fits a gap of its own size.
double snapped(double coordinate, double error) {
    constexpr double steps = 16;
    const double round = std::floor(coordinate * steps + 0.5) / steps;
    return std::abs(round - coordinate) <= error ? round : coordinate;
}

class Slider {
public:
    Slider(Shape& body, Vec2 motion, std::span<const ShapeList> solids, const void* self)
        : body_(body),
          solids_(solids),
          self_(self),
          error_(rounding_error(extent_of(body).magnitude() + length(motion))) {}

    Slide run(Point motion) {
        const Vec2 start = anchor_of(body_);
        if (is_stuck(body_)) push_out();
        Point rest = motion;
        for (int surfaces = 0; surfaces < max_surfaces && dot(rest, motion) > 0; ++surfaces) {
            const Impact impact = first_impact(rest);
            const bool arrived = move_to(stop_for(impact, rest));
            if (impact.time < 1) meet(impact.normal);
            if (impact.time >= 1 || !arrived) break;
            rest = rest * (1 - impact.time);
            rest = rest - impact.normal * dot(rest, impact.normal);
        }
        slide_.moved = anchor_of(body_) - start;
        return slide_;
    }

private:
    template <class Visit>
    void for_each_solid(const Probe& probe, Visit visit) const {
        for (const ShapeList& list : solids_) {
            for (int i = 0; i < list.size(); ++i) {
                if (ListLayout::address(list, i) == self_) continue;
                const ShapeView solid = list[i];
                if (probe.reaches(extent_of(solid)) && !is_empty(solid)) visit(solid);
            }
        }
    }

    [[nodiscard]] bool is_stuck(ShapeView body) const {
        bool stuck = false;
        for_each_solid({extent_of(body)}, [&](ShapeView solid) { stuck = stuck || overlaps(body, solid); });
        return stuck;
    }

    [[nodiscard]] Impact first_impact(Point motion) const {
        Impact first;
        for_each_solid({extent_of(body_), motion, false, &first.time},
                       [&](ShapeView solid) { find_impact(solid, body_, {}, motion, first); });
        return first;
    }

    /// Flush with an upright surface. A hair short of a slanted one, which rounding would make it graze again.
    [[nodiscard]] Point stop_for(const Impact& impact, Point motion) const {
        const Point place = motion * impact.time + anchor_of(body_);
        if (impact.time >= 1) return place;
        if (is_thin(body_) || (impact.normal.x != 0 && impact.normal.y != 0)) return place + impact.normal * error_;
        return impact.normal.x != 0 ? Point{snapped(place.x, error_), place.y}
                                    : Point{place.x, snapped(place.y, error_)};
    }

    [[nodiscard]] Push way_out(ShapeView body) const {
        return escape(body, [&](const Probe& probe, auto visit) { for_each_solid(probe, visit); });
    }

    /// Puts the body at a place, or as near as rounding allows without being inside a solid. False if it stays.
    bool move_to(Point place) {
        constexpr int tries = 7;
        double spare = error_ / 16;
        for (int i = 0; i < tries; ++i, spare *= 2) {
            Shape moved = translated(body_, place.rounded() - anchor_of(body_));
            if (!is_stuck(moved)) {
                body_ = std::move(moved);
                return true;
            }
            const Push push = way_out(moved);
            if (push.depth > 4 * error_) break;
            place = place + push.normal * (push.depth + spare);
        }
        return false;
    }

    void push_out() {
        // A gap that just fits may be too tight after rounding; then the body goes on to the next.
        Push push = way_out(body_);
        error_ += rounding_error(push.depth);
        Point offset = push.normal * push.depth;
        for (double extra = error_; !move_to(stop_for({0, push.normal}, {}) + offset) && extra < infinity; extra *= 2) {
            offset = push.normal * (push.depth + extra);
        }
        meet(push.normal);
    }

    void meet(Point normal) {
        constexpr double diagonal_lead = 1e-6;
        slide_.normal = normal.rounded();
        if (std::abs(normal.x) > std::abs(normal.y) + diagonal_lead) {
            bool& side = normal.x > 0 ? slide_.blocked.left : slide_.blocked.right;
            side = true;
        } else {
            bool& side = normal.y > 0 ? slide_.blocked.top : slide_.blocked.bottom;
            side = true;
        }
    }

    Shape& body_;
    std::span<const ShapeList> solids_;
    const void* self_;
    double error_;
    Slide slide_;
};

}  // namespace

Slide move_and_slide(Shape& body, Vec2 motion, std::span<const ShapeList> solids, const void* self) {
    if (is_empty(motion)) motion = {};
    if (is_empty(ShapeView(body))) {
        body = translated(body, motion);
        return {.moved = motion};
    }
    return Slider(body, motion, solids, self).run(motion);
}

}  // namespace detail
}  // namespace upright

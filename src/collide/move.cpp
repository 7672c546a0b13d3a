#include <upright/collide/move.hpp>
#include <upright/collide/overlap.hpp>
#include <utility>

#include "collide/lattice.hpp"
#include "collide/one_way.hpp"
#include "collide/solids.hpp"

namespace upright {

Vec2 keep_inside(Vec2 point, Rect area) {
    const Vec2 last{std::nextafter(area.right(), area.x), std::nextafter(area.bottom(), area.y)};
    return {std::max(std::min(point.x, last.x), area.x), std::max(std::min(point.y, last.y), area.y)};
}

namespace detail {
namespace {

constexpr int max_surfaces = 8;

/// Whether a grid or mask has nothing at all within the box. It is false for other shapes.
bool is_clear_within(ShapeView solid, const Extent& box) {
    const auto is_clear = [&](const Lattice& lattice, const Mask& cells) {
        const Run across = lattice.columns.cells_near(box.least.x, box.most.x);
        const Run down = lattice.rows.cells_near(box.least.y, box.most.y);
        for (int row = down.first; row < down.end; ++row) {
            if (solid_run(cells, across, row, row).first < across.end) return false;
        }
        return true;
    };
    if (const auto* grid = solid.as<TileGrid>()) return is_clear(Lattice(*grid), grid->tiles());
    return solid.as<Mask>() && is_clear(Lattice(*solid.as<Mask>()), *solid.as<Mask>());
}

class Slider {
public:
    Slider(Shape& body, Vec2 motion, const Solids& solids)
        : body_(body), solids_(solids), error_(rounding_error(extent_of(body).magnitude() + length(motion))) {}

    Slide run(Point motion) {
        const Vec2 start = anchor_of(body_);
        look_around(motion);
        if (is_stuck(body_)) {
            push_out();
            if (slide_.crushed) return slide_;
            look_around(motion);
        }
        Point rest = motion;
        for (int surfaces = 0; surfaces < max_surfaces && dot(rest, motion) > 0; ++surfaces) {
            const Impact impact = first_impact(rest);
            const Point stop = stop_for(impact, rest);
            const bool arrived = stop.rounded() == anchor_of(body_) || travel_to(stop);
            if (impact.time < 1) meet(impact.normal);
            if (impact.time >= 1 || !arrived) break;
            rest = rest * (1 - impact.time);
            rest = rest - impact.normal * dot(rest, impact.normal);
        }
        slide_.moved = anchor_of(body_) - start;
        return slide_;
    }

private:
    /// Goes through the lists once, for the few solids that the whole move can come near.
    void look_around(Point motion) {
        reach_ = extent_of(body_).grown(std::sqrt(dot(motion, motion)) + 64 * error_);
        near_count_ = 0;
        solids_.for_each_near(reach_, [&](Solid solid) {
            if (is_clear_within(solids_.shape(solid), reach_)) return;
            if (near_count_ < near_.size()) near_[near_count_] = solid;
            ++near_count_;
        });
    }

    template <class Visit>
    void for_each_solid(const Probe& probe, const Visit& visit) const {
        const Extent box = swept(probe.box, probe.motion);
        if (near_count_ <= near_.size() && holds(reach_, box)) {
            for (const Solid solid : std::span(near_).first(near_count_)) {
                visit(solids_.shape(solid), solids_.is_one_way(solid));
            }
            return;
        }
        solids_.for_each_near(box, [&](Solid solid) {
            if (probe.reaches(extent_of(solids_.shape(solid)))) visit(solids_.shape(solid), solids_.is_one_way(solid));
        });
    }

    [[nodiscard]] bool is_stuck(ShapeView body) const {
        bool stuck = false;
        for_each_solid({extent_of(body)},
                       [&](ShapeView solid, bool one_way) { stuck = stuck || (!one_way && overlaps(body, solid)); });
        return stuck;
    }

    [[nodiscard]] Impact first_impact(Point motion) const {
        Impact first;
        for_each_solid({extent_of(body_), motion, false, &first.time}, [&](ShapeView solid, bool one_way) {
            if (one_way) {
                find_landing(solid, true, body_, motion, first);
            } else {
                find_impact(solid, body_, {}, motion, first);
            }
        });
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
        return escape(body, [&](const Probe& probe, auto visit) {
            for_each_solid(probe, [&](ShapeView solid, bool one_way) {
                if (!one_way) visit(solid);
            });
        });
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

    /// A thin body could be carried through a seam or a segment by rounding, or by its hair off a surface. So it goes
    /// only where it can go in a straight line, and otherwise stops a little sooner.
    bool travel_to(Point place) {
        if (!is_thin(body_)) return move_to(place);
        const Shape start = body_;
        const Point way = place - anchor_of(start);
        for (double back = 0; back < length_of(way); back = std::max(error_, 2 * back)) {
            if (!move_to(place - unit(way) * back)) continue;
            const Shape end = std::exchange(body_, start);
            const Point step = Point(anchor_of(end)) - anchor_of(start);
            if (step != Point{} && first_impact(step).time < 1) continue;
            body_ = end;
            return true;
        }
        return false;
    }

    void push_out() {
        const Push push = way_out(body_);
        if (const std::optional<Point> across = squeeze_of(body_, solids_, push.depth)) {
            meet(*across);
            meet(Point{} - *across);
            slide_.crushed = true;
            return;
        }
        // A gap that just fits may be too tight after rounding; then the body goes on to the next.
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
    const Solids& solids_;
    double error_;
    Extent reach_;
    /// The solids within that reach, if there are no more than fit.
    std::array<Solid, 16> near_;
    std::size_t near_count_ = 0;
    Slide slide_;
};

}  // namespace

Slide move_and_slide(Shape& body, Vec2 motion, std::span<const SolidList> solids, const void* self) {
    if (is_empty(motion)) motion = {};
    if (is_empty(ShapeView(body))) {
        body = translated(body, motion);
        return {.moved = motion};
    }
    const Solids others{solids, self};
    return Slider(body, motion, others).run(motion);
}

}  // namespace detail
}  // namespace upright

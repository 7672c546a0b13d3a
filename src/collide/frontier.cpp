#include "collide/frontier.hpp"

#include "collide/bearing.hpp"
#include "collide/difference.hpp"

namespace upright::detail {
namespace {

constexpr int steps_per_stretch = 60;
constexpr int steps_per_side = 3;

/// Calls `visit` with each length along a line at which it crosses a circle. `along` is of length 1.
template <class Visit>
void line_meets_circle(Point start, Point along, Point center, double radius, Visit visit) {
    const double aside = cross(along, center - start);
    const double room = (radius - aside) * (radius + aside);
    if (room < 0) return;
    visit(dot(along, center - start) - std::sqrt(room));
    visit(dot(along, center - start) + std::sqrt(room));
}

/// Calls `visit` with the way from the first circle's centre to each point where they cross.
template <class Visit>
void circle_meets_circle(Point offset, double radius, double other_radius, Visit visit) {
    const double apart = length_of(offset);
    if (apart == 0 || apart > radius + other_radius) return;
    const double ahead = (apart + (radius - other_radius) * (radius + other_radius) / apart) / 2;
    const double room = (radius - ahead) * (radius + ahead);
    if (room < 0) return;
    const Point aside = Point{-offset.y, offset.x} * std::sqrt(room);
    visit(offset * ahead + aside);
    visit(offset * ahead - aside);
}

}  // namespace

void Frontier::reset(double tolerance) {
    tolerance_ = tolerance;
    searched_ = {.sides = 1};
    sides_.assign(1, {{}, {1, 0}, 0});
    obstacles_.clear();
    stretches_.clear();
    queue_.clear();
}

void Frontier::add(const Convex& fixed, const Convex& mover, double margin) {
    Obstacle obstacle{.radius = fixed.radius + mover.radius + margin, .first_side = static_cast<int>(sides_.size())};
    for_each_edge(fixed, mover, [&](Point start, Point edge) {
        obstacle.box.include(start);
        obstacle.reach = std::max(obstacle.reach, length_of(start) + obstacle.radius);
        if (edge != Point{}) sides_.push_back({start, unit(edge), length_of(edge)});
    });
    if (static_cast<int>(sides_.size()) == obstacle.first_side) sides_.push_back({obstacle.box.least, {1, 0}, 0});
    obstacle.box = obstacle.box.grown(obstacle.radius - tolerance_);
    obstacle.sides = static_cast<int>(sides_.size()) - obstacle.first_side;
    obstacles_.push_back(obstacle);

    if (obstacle.sides == 1) {
        enqueue({obstacle.first_side, true, obstacle.radius, 0, full_turn});
        return;
    }
    Point last_normal = sides_.back().normal();
    for (int side = obstacle.first_side; side < static_cast<int>(sides_.size()); ++side) {
        if (obstacle.radius > 0) add_arc(side, obstacle.radius, last_normal, sides_[side].normal());
        enqueue({side, false, obstacle.radius, 0, sides_[side].length});
        last_normal = sides_[side].normal();
    }
}

void Frontier::add_arc(int side, double radius, Point from, Point to) {
    if (cross(from, to) <= 0 && dot(from, to) > 0) return;
    const double first = bearing_of(from);
    const double last = bearing_of(to);
    enqueue({side, true, radius, first, first <= last ? last : full_turn});
    if (first > last && last > 0) enqueue({side, true, radius, 0, last});
}

Point Frontier::point_at(const Stretch& stretch, double place) const {
    const Side& side = sides_[stretch.side];
    if (stretch.is_arc) return side.start + direction_of(place) * stretch.radius;
    return side.start + side.along * place + side.normal() * stretch.radius;
}

void Frontier::enqueue(Stretch stretch) {
    const Side& side = sides_[stretch.side];
    const Point first = point_at(stretch, stretch.from);
    const Point last = point_at(stretch, stretch.to);
    const auto includes = [&](double place) { return stretch.from <= place && place <= stretch.to; };
    const bool bulges = stretch.is_arc && includes(bearing_of(side.start));
    if (!bulges && std::max(dot(first, first), dot(last, last)) < searched_.radius * searched_.radius) return;

    const double foot = stretch.is_arc ? bearing_of(-side.start) : -dot(side.start, side.along);
    if (includes(foot)) {
        stretch.nearest_at = foot;
        stretch.nearest = point_at(stretch, foot);
    } else {
        const bool first_is_nearer = stretch.is_arc ? dot(first, first) <= dot(last, last) : foot < stretch.from;
        stretch.nearest_at = first_is_nearer ? stretch.from : stretch.to;
        stretch.nearest = first_is_nearer ? first : last;
    }
    queue_.push_back({dot(stretch.nearest, stretch.nearest), static_cast<int>(stretches_.size())});
    stretches_.push_back(stretch);
    std::push_heap(queue_.begin(), queue_.end(), [this](Waiting a, Waiting b) { return comes_after(a, b); });
}

bool Frontier::comes_after(Waiting a, Waiting b) const {
    if (a.distance_squared != b.distance_squared) return a.distance_squared > b.distance_squared;
    return std::pair(bearing_of(stretches_[a.stretch].nearest), a.stretch) >
           std::pair(bearing_of(stretches_[b.stretch].nearest), b.stretch);
}

std::span<const Frontier::Side> Frontier::sides_of(const Obstacle& obstacle) const {
    return std::span(sides_).subspan(obstacle.first_side, obstacle.sides);
}

bool Frontier::covers(const Obstacle& obstacle, Point point) const {
    const double reach = obstacle.radius - tolerance_;
    bool inside = obstacle.sides > 2;
    for (const Side& side : sides_of(obstacle)) {
        const double height = dot(point - side.start, side.normal());
        if (height >= reach) return false;
        inside = inside && height <= 0;
    }
    if (inside) return true;
    return std::ranges::any_of(sides_of(obstacle), [&](const Side& side) {
        const Point offset = point - side.start;
        const Point gap = offset - side.along * std::clamp(dot(offset, side.along), 0.0, side.length);
        return dot(gap, gap) < reach * reach;
    });
}

const Frontier::Obstacle* Frontier::obstacle_over(Point point, Effort& effort) {
    if (length_of(point) < searched_.radius - tolerance_) return &searched_;
    // The latest are the likeliest.
    for (std::size_t count = obstacles_.size(); count > 0; --count) {
        const Obstacle& obstacle = obstacles_[count - 1];
        const Extent& box = obstacle.box;
        effort.spend(1);
        const double across = std::max(box.least.x - point.x, point.x - box.most.x);
        if (std::max(across, std::max(box.least.y - point.y, point.y - box.most.y)) >= 0) continue;
        effort.spend(std::int64_t{steps_per_side} * obstacle.sides);
        if (covers(obstacle, point)) return &obstacle;
    }
    return nullptr;
}

/// Gives every place where the stretch's line or circle crosses the obstacle's outline, and maybe some more.
template <class Visit>
void Frontier::for_each_crossing(const Stretch& stretch, const Obstacle& obstacle, Visit visit) const {
    const Side& own = sides_[stretch.side];
    const Point start = own.start + own.normal() * stretch.radius;
    const auto visit_way = [&](Point way) { visit(bearing_of(way)); };
    for (const Side& side : sides_of(obstacle)) {
        const Point line = side.start + side.normal() * obstacle.radius;
        if (stretch.is_arc) {
            line_meets_circle(line, side.along, own.start, stretch.radius,
                              [&](double length) { visit_way(line - own.start + side.along * length); });
            if (obstacle.radius > 0)
                circle_meets_circle(side.start - own.start, stretch.radius, obstacle.radius, visit_way);
        } else {
            const double rate = cross(side.along, own.along);
            if (rate != 0) visit(cross(side.along, line - start) / rate);
            if (obstacle.radius > 0) line_meets_circle(start, own.along, side.start, obstacle.radius, visit);
        }
    }
}

void Frontier::cut(Stretch stretch, const Obstacle& obstacle) {
    double before = -endless;
    double after = endless;
    for_each_crossing(stretch, obstacle, [&](double place) {
        if (place < stretch.nearest_at) before = std::max(before, place);
        if (place > stretch.nearest_at) after = std::min(after, place);
    });
    // What is left may be a single point, which rounding must not lose.
    const double slack = stretch.is_arc ? tolerance_ / stretch.radius : tolerance_;
    const auto keep = [&](double from, double to) {
        enqueue({stretch.side, stretch.is_arc, stretch.radius, from, to});
    };
    if (before >= stretch.from - slack && stretch.nearest_at > stretch.from)
        keep(stretch.from, std::max(before, stretch.from));
    if (after <= stretch.to + slack && stretch.nearest_at < stretch.to) keep(std::min(after, stretch.to), stretch.to);
}

std::optional<Point> Frontier::nearest_open_point(Effort& effort) {
    std::erase_if(obstacles_, [&](const Obstacle& obstacle) { return obstacle.reach < searched_.radius - tolerance_; });
    while (!queue_.empty() && !effort.is_spent()) {
        effort.spend(steps_per_stretch);
        const Stretch stretch = stretches_[queue_.front().stretch];
        const Obstacle* obstacle = obstacle_over(stretch.nearest, effort);
        if (!obstacle) {
            searched_.radius = std::max(searched_.radius, length_of(stretch.nearest) - tolerance_);
            return stretch.nearest;
        }
        std::pop_heap(queue_.begin(), queue_.end(), [this](Waiting a, Waiting b) { return comes_after(a, b); });
        queue_.pop_back();
        effort.spend(std::int64_t{steps_per_side} * obstacle->sides);
        cut(stretch, *obstacle);
    }
    return std::nullopt;
}

}  // namespace upright::detail

#include "collide/surroundings.hpp"

#include "collide/one_way.hpp"

namespace upright::detail {
namespace {

/// A move that is longer than this looks only along its line, and not all round it.
constexpr double longest_look = 64;
/// A move that ends on a surface has met it too, so its line is followed for so many tolerances further.
constexpr double look_ahead = 16;

/// Kept from one step to the next, so that a step allocates nothing.
struct Store {
    std::vector<Obstacle> obstacles;
    std::vector<Face> faces;

    Store() {
        obstacles.reserve(256);
        faces.reserve(2'048);
    }
};
thread_local Store store;

bool is_upright(Point normal) { return normal.x == 0 || normal.y == 0; }

/// A body stops flush with an upright face, and `skin` short of any other, where rounding would otherwise put it
/// inside. If it is about that far off already, it stays, and so does not creep.
double time_to_stop(const Obstacle& obstacle, const Gap& gap, Point from, Point motion, double skin) {
    const bool flush = !gap.rounded && is_upright(gap.normal);
    if (!flush && std::abs(gap.distance - skin) <= skin * 0.75) return 0;
    if (gap.rounded) return time_to_circle(from, motion, gap.face->start, obstacle.radius + skin);
    return (gap.distance - (flush ? 0 : skin)) / -dot(motion, gap.normal);
}

/// The gap from the start of a move to the face or corner that the move crosses.
Gap gap_to(const Obstacle& obstacle, const Crossing& crossing, Point from) {
    const Point offset = from - crossing.face->start;
    if (!crossing.rounded) {
        return {dot(offset, crossing.face->normal) - obstacle.radius, crossing.face->normal, crossing.face};
    }
    return {std::sqrt(dot(offset, offset)) - obstacle.radius, unit(offset), crossing.face, true};
}

}  // namespace

Surroundings::Surroundings(ShapeView body, const Convex& piece, const Solids& solids, const Gait& gait, double speed)
    : body_(body),
      anchor_(anchor_of(body)),
      piece_(piece),
      solids_(solids),
      gait_(gait),
      margin_(std::min(speed + gait.step + 1, longest_look)),
      obstacles_(store.obstacles) {
    piece_.origin = piece_.origin - anchor_;
    box_ = piece_.extent();
    tolerance_ = tolerance_at(anchor_);
}

void Surroundings::cover(Point from, Point motion) {
    const Extent start = Extent{from, from}.grown(8 * tolerance_);
    const Extent path = swept(start, motion);
    if (holds(region_, path)) return;
    if (std::max(std::abs(motion.x), std::abs(motion.y)) > longest_look) {
        region_ = {};
        gather({start.grown(gait_.slip), motion});
    } else {
        region_ = path.grown(margin_);
        gather({region_});
    }
}

void Surroundings::gather(Probe probe) {
    std::vector<Face>& faces = store.faces;
    faces.clear();
    obstacles_.clear();
    probe.box = {probe.box.least + box_.least, probe.box.most + box_.most};
    solids_.for_each_near(swept(probe.box, probe.motion), [&](Solid solid) {
        const Point motion = solids_.motion(solid);
        const Probe reach{swept(probe.box, motion), probe.motion};
        const auto add = [&](const Convex& piece, bool one_way, int group) {
            const Extent box = piece.extent();
            if (!reach.reaches(box)) return false;
            const std::size_t first = faces.size();
            add_faces(piece, piece_, faces);
            obstacles_.push_back({std::span(faces).subspan(first),
                                  piece.radius + piece_.radius,
                                  {box.least - box_.most, box.most - box_.least},
                                  solid,
                                  motion,
                                  one_way,
                                  group});
            moving_ = moving_ || motion != Point{};
            return false;
        };
        const ShapeView shape = solids_.shape(solid);
        const bool one_way = solids_.is_one_way(solid);
        if (!one_way) any_piece(shape, reach, [&](const Convex& piece) { return add(piece, false, 0); });
        any_platform(shape, one_way, reach, [&](const Convex& piece, int group) { return add(piece, true, group); });
    });
    // The faces may have moved as their vector grew.
    std::size_t first = 0;
    for (Obstacle& obstacle : obstacles_) {
        obstacle.faces = std::span(faces).subspan(first, obstacle.faces.size());
        first += obstacle.faces.size();
    }
}

std::optional<Bump> Surroundings::cast(Point from, Point motion, double elapsed, Meets meets) {
    cover(from, motion);
    std::optional<Bump> first;
    for (const Obstacle& obstacle : obstacles_) {
        const Point start = from + obstacle.motion * lag;
        const Extent path = swept({start, start}, motion - obstacle.motion * elapsed).grown(2 * tolerance_);
        if (!touch(path, obstacle.box) || (obstacle.one_way && meets == Meets::solids)) continue;
        std::optional<Bump> bump = meet(obstacle, from, motion, elapsed);
        if (!bump || (meets == Meets::floors && !bump->is_floor)) continue;
        // Of floors, the highest is the true one.
        if (meets == Meets::floors) bump->order = bump->time;
        if (!first || bump->order < first->order) first = bump;
    }
    return first;
}

std::optional<Bump> Surroundings::meet(const Obstacle& obstacle, Point from, Point motion, double elapsed) const {
    const Point start = from + obstacle.motion * lag;
    const Point way = motion - obstacle.motion * elapsed;
    if (way == Point{}) return std::nullopt;
    Crossing crossing = obstacle.crossing(start, way, tolerance_);
    if (!crossing.face || (crossing.time < 0 && obstacle.one_way)) return std::nullopt;
    const double moment = tolerance_ / std::sqrt(dot(way, way));
    if (crossing.time > 1 + look_ahead * moment) return std::nullopt;

    // At a seam, one face of a corner lies within the next piece, and the other is the true surface.
    double delay = crossing.doubtful ? moment : 0;
    const auto is_hidden = [&](const Face* face) { return is_covered(obstacle, *face, start + way * crossing.time); };
    if (crossing.other && is_hidden(crossing.face)) {
        crossing.face = crossing.other;
        if (is_hidden(crossing.face)) delay = look_ahead * moment;
    }

    // A crossing in the past is of an obstacle that lies behind, or of one that rounding has left the body in.
    const Gap gap = crossing.time < 0 ? obstacle.gap(start) : gap_to(obstacle, crossing, start);
    if (crossing.time < 0 && (gap.distance >= 0 || dot(gap.normal, way) >= -tolerance_ / 64)) return std::nullopt;

    Bump bump = bump_of(obstacle, gap, start, way);
    if (bump.time > 1 + moment / 16) return std::nullopt;
    bump.time = std::min(bump.time, 1.0);
    bump.order = std::max(crossing.time, 0.0) + delay;
    const double time = std::max(bump.time, 0.0);
    bump.is_floor = gait_.is_level(bump.normal) || is_stair(bump, from + motion * time, lag - elapsed * time);
    if (obstacle.one_way && (!bump.is_floor || is_passing(obstacle, gap, start + way * time))) return std::nullopt;
    return bump;
}

Bump Surroundings::bump_of(const Obstacle& obstacle, Gap gap, Point from, Point motion) const {
    Bump bump{.time = time_to_stop(obstacle, gap, from, motion, tolerance_),
              .normal = gap.normal,
              .solid = obstacle.solid,
              .motion = obstacle.motion,
              .one_way = obstacle.one_way};
    const Point shift = obstacle.motion * -lag;
    if (gap.rounded) {
        bump.normal = unit(from + motion * std::max(bump.time, 0.0) - gap.face->start);
        bump.curve = obstacle.radius;
        bump.sunk = obstacle.radius * (1 - dot(bump.normal, gait_.up));
    }
    bump.start = gap.face->start + bump.normal * obstacle.radius + shift;
    bump.end = bump.start + gap.face->along() * (gap.rounded ? 0 : gap.face->length);
    if (gait_.is_overhead(bump.normal)) {
        const double aside = dot(shift, gait_.side);
        bump.shadow = {aside - obstacle.reach(-gait_.side), aside + obstacle.reach(gait_.side)};
    }
    return bump;
}

/// Whether a face goes on within another obstacle, from a point near one of its ends.
bool Surroundings::is_covered(const Obstacle& obstacle, const Face& face, Point point) const {
    const double inset = std::min(look_ahead * tolerance_, face.length / 2);
    const double along = std::clamp(dot(point - face.start, face.along()), inset, face.length - inset);
    const Point sample = face.start + face.along() * along;
    return std::any_of(obstacles_.begin(), obstacles_.end(), [&](const Obstacle& other) {
        return other.motion == obstacle.motion && (obstacle.one_way || !other.one_way) &&
               touch({sample, sample}, other.box) && other.gap(sample).distance < -tolerance_ / 2;
    });
}

/// A round body meets the edge of a low step at a steep angle. That is a floor if the body can roll up to a level place
/// on the same edge.
bool Surroundings::is_stair(const Bump& bump, Point place, double lag_then) const {
    constexpr double least_rise = 0.2;
    const bool low = bump.sunk <= gait_.step + 2 * tolerance_ && dot(bump.normal, gait_.up) >= least_rise;
    if (bump.curve == 0 || bump.curve != piece_.radius || !low) return false;
    const Point outward = dot(bump.normal, gait_.side) > 0 ? gait_.side : -gait_.side;
    const Point level = (gait_.up + outward * gait_.steepness) * gait_.level;
    const Point perch = place + (level - bump.normal) * bump.curve;
    return std::none_of(obstacles_.begin(), obstacles_.end(), [&](const Obstacle& other) {
        return !other.one_way && other.gap(perch + other.motion * lag_then).distance < -2 * tolerance_;
    });
}

/// A body that is part of the way through a platform must not land on a line within it, nor on a corner where two tiles
/// of a slope join.
bool Surroundings::is_passing(const Obstacle& platform, const Gap& gap, Point place) const {
    const bool on_corner = gap.rounded || !gap.face->of_solid;
    return std::any_of(obstacles_.begin(), obstacles_.end(), [&](const Obstacle& other) {
        return &other != &platform && other.one_way && other.solid == platform.solid &&
               (on_corner || other.group == platform.group) && other.gap(place).distance < -2 * tolerance_;
    });
}

Gap Surroundings::nearest(Point place) {
    cover(place, {});
    Gap least;
    for (const Obstacle& obstacle : obstacles_) {
        const Point point = place + obstacle.motion * lag;
        if (obstacle.one_way || !touch(Extent{point, point}.grown(2 * tolerance_), obstacle.box)) continue;
        const Gap gap = obstacle.gap(point);
        if (gap.distance < least.distance) least = gap;
    }
    return least;
}

}  // namespace upright::detail

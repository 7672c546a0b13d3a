// When one convex piece that moves in a line meets another.
#include "collide/difference.hpp"

namespace upright::detail {
namespace {

/// Far above the rounding of doubles, and far below that of floats.
constexpr double hair = 1e-10;
constexpr double last_moment = 1 - 0x1p-53;

/// Two segments lean only where the end of one slides along the other.
int lean_in_motion(const Convex& fixed, const Convex& mover, Point motion) {
    if (!fixed.thin() || !mover.thin()) return lean_of(fixed, mover);
    if (fixed.count == 1 || mover.count == 1) return 0;
    if (cross(fixed[1] - fixed[0], motion) == 0) return 1;
    return cross(mover[1] - mover[0], motion) == 0 ? -1 : 0;
}

Point lag_of(Point normal, Point motion, int lean) { return normal * (-lean / dot(normal, motion)); }

std::optional<Impact> rounded_entry(const Convex& fixed, const Convex& mover, Point motion, int lean) {
    const double radius = fixed.radius + mover.radius;
    const double speed_squared = dot(motion, motion);
    Impact first{endless};
    for_each_edge(fixed, mover, [&](Point start, Point edge) {
        const double miss = cross(start, motion);
        const double room = radius * radius * speed_squared - miss * miss;
        if (room > 0 || (room == 0 && miss * leaning_side(motion, lean) < 0)) {
            const double time = (dot(start, motion) - std::sqrt(room)) / speed_squared;
            if (time < first.time) first = {.time = time, .normal = motion * time - start, .tangent = room == 0};
        }
        if (const double closing = cross(edge, motion); closing > 0) {
            const double time = (cross(edge, start) - radius * std::sqrt(dot(edge, edge))) / closing;
            const double along = dot(motion * time - start, edge);
            if (time <= first.time && along >= 0 && along <= dot(edge, edge)) first = {time, {edge.y, 0 - edge.x}};
        }
    });
    if (first.time == endless) return std::nullopt;
    first.normal = unit(first.normal);
    if (first.tangent) first.normal = unit(first.normal - unit(motion));
    return first;
}

std::optional<Impact> sharp_entry(const Convex& fixed, const Convex& mover, Point motion, int lean) {
    double leftmost = endless;
    double rightmost = -endless;
    double time = -endless;
    Point face;
    Point second_face;
    const int edges = for_each_edge(fixed, mover, [&](Point start, Point edge) {
        leftmost = std::min(leftmost, cross(motion, start));
        rightmost = std::max(rightmost, cross(motion, start));
        const double closing = cross(edge, motion);
        if (closing <= 0) return;
        const double crossing = cross(edge, start) / closing;
        if (crossing == time) second_face = edge;
        if (crossing <= time) return;
        time = crossing;
        face = edge;
        second_face = {};
    });
    // With no area there is nothing to be inside: a ray hits a segment by crossing it. Its ends count, so that a chain
    // of segments has no holes.
    const bool flat = edges < 3;
    const double side = leaning_side(motion, lean);
    const bool past_left = leftmost < 0 || (leftmost == 0 && (flat || side > 0));
    const bool past_right = rightmost > 0 || (rightmost == 0 && (flat || side < 0));
    if (!past_left || !past_right || time <= (flat ? 0 : -endless)) return std::nullopt;

    Point normal = outward(face);
    const bool grazes = !flat && (leftmost == 0 || rightmost == 0);
    if (second_face == Point{} && !grazes) return Impact{time, normal};
    if (second_face != Point{}) {
        const Point other = outward(second_face);
        if (lean == 0) return Impact{time, gentler(normal, other, motion), true};
        if (lag_of(other, motion, lean) > lag_of(normal, motion, lean)) normal = other;
    }
    return Impact{.time = time, .normal = normal, .corner = true, .lag = lag_of(normal, motion, lean)};
}

/// A thin piece may be inside by its lean alone, at the start of its motion or at the end.
std::optional<Impact> next_thin_impact(const Convex& fixed, const Convex& mover, Point motion, int hand) {
    std::optional<Impact> impact = entry(fixed, mover, motion, hand);
    if (!impact || (impact->time > 0 && impact->time != 1)) return impact;
    const std::optional<Impact> leaves = entry(fixed, mover, -motion, hand);
    if (impact->time == 1) {
        // If it stopped on something with no depth, its next move would start past that.
        const bool has_no_depth = !leaves || leaves->time == -1;
        if (has_no_depth || impact->tangent || overlap(fixed, moved(mover, motion))) impact->time = last_moment;
        return impact;
    }
    if (!leaves || -leaves->time <= hair) return std::nullopt;
    if (impact->time == 0) return impact;
    const Push push = shortest_push(fixed, mover);
    if (dot(push.normal, motion) > 0) return std::nullopt;
    return Impact{0, push.normal};
}

}  // namespace

Point gentler(Point a, Point b, Point motion) {
    const double lead = dot(a, motion) - dot(b, motion);
    return lead > 0 || (lead == 0 && std::abs(a.y) > std::abs(b.y)) ? a : b;
}

bool Impact::before(const Impact& other) const {
    if (other.time >= 1 || time >= 1) return time < other.time;
    if (corner != other.corner) return corner ? time < other.time - hair : time <= other.time + hair;
    return lag != other.lag && std::abs(time - other.time) <= hair ? lag < other.lag : time < other.time;
}

std::optional<Impact> entry(const Convex& fixed, const Convex& mover, Point motion, int hand) {
    const int lean = hand * lean_in_motion(fixed, mover, motion);
    return fixed.radius + mover.radius > 0 ? rounded_entry(fixed, mover, motion, lean)
                                           : sharp_entry(fixed, mover, motion, lean);
}

std::optional<Impact> next_impact(const Convex& fixed, const Convex& mover, Point motion, int hand) {
    if (fixed.thin() || mover.thin()) return next_thin_impact(fixed, mover, motion, hand);
    const std::optional<Impact> impact = entry(fixed, mover, motion);
    if (!impact || impact->time >= 0) return impact;
    // Either the piece lies behind, or rounding has left the mover just inside it.
    const Push push = shortest_push(fixed, mover);
    if (push.depth < -hair || dot(push.normal, motion) >= 0) return std::nullopt;
    return Impact{0, push.normal};
}

}  // namespace upright::detail

// A character on the floor follows it one face at a time, so it keeps to the ground at any speed, and leaves it only
// where the ground really ends.
#include "collide/stride.hpp"

namespace upright::detail {
namespace {

constexpr int max_legs = 4'096;
/// After so many legs in a row that get nowhere, the body is in a corner.
constexpr int max_stalls = 8;

/// The longest straight leg over a rounded corner.
double chord_of(double radius) { return std::min(radius / 8, 2.0); }

}  // namespace

/// Sets the body down on a floor that is at most `depth` below it. If there is none, the body stays in the air, and
/// this returns anything steeper that is there.
std::optional<Bump> Stride::probe(double depth) {
    const Point way = gait_.up * -(depth + 2 * overshoot());
    const std::optional<Bump> first = around_.cast(place_, way);
    floor_ = first;
    if (first && !first->is_floor) {
        // At the foot of a steep slope the body touches both, and stands.
        floor_ = around_.cast(place_, way, 0, Meets::floors);
        if (floor_ && !around_.has_room(place_ + way * floor_->time)) floor_.reset();
    }
    if (!floor_) return first;
    place_ = place_ + way * floor_->time;
    return std::nullopt;
}

bool Stride::land(double depth) {
    probe(depth);
    return floor_.has_value();
}

void Stride::walk(double distance) {
    const double sense = distance > 0 ? 1 : -1;
    double left = std::abs(distance);
    int stalls = 0;
    for (int legs = 0; legs < max_legs && left > 0 && stalls < max_stalls; ++legs) {
        const double after = walk_leg(sense, left);
        stalls = after < left ? 0 : stalls + 1;
        left = after;
    }
}

/// Walks to the end of the floor's face, or to what is in the way, and returns the distance that is left.
double Stride::walk_leg(double sense, double left) {
    const Bump floor = *floor_;
    const Point start = place_;
    const Point ahead = gait_.side * sense;
    const Point along = Point{-floor.normal.y, floor.normal.x} * sense;
    const double to_end = std::max(0.0, dot((sense > 0 ? floor.end : floor.start) - place_, along));
    const double length = std::min(left, to_end + std::max(overshoot(), chord_of(floor.curve)));
    const std::optional<Bump> bump = around_.cast(place_, along * length);
    const double gone = bump ? length * std::max(bump->time, 0.0) : length;
    const Point reached = place_ + along * gone;
    place_ = reached;
    left -= gone;

    if (bump && bump->is_floor) {
        floor_ = bump;
        return left;
    }
    if (bump && step_up(*bump, ahead)) return left - dot(place_ - reached, ahead);
    std::optional<Bump> wall = bump;
    if (gone > to_end) {
        const std::optional<Bump> steep = probe(gait_.step + (gone - to_end) * (1 + gait_.steepness));
        // A floor that curves up into something too steep ends there.
        if (steep && dot(steep->normal, ahead) < 0) {
            place_ = start;
            floor_ = floor;
            wall = steep;
        }
    }
    if (wall) {
        note(*wall);
        speed_ = 0;
        left = 0;
    }
    if (floor_) return left;
    glide(ahead * left);
    leave_floor(floor.motion);
    return 0;
}

/// Climbs the wall that the body has walked into, if it ends in a floor soon enough.
bool Stride::step_up(Bump wall, Point ahead) {
    // The wall of a mask has a face for each row of pixels.
    constexpr int max_faces = 64;
    Point at = place_;
    for (int faces = 0; faces < max_faces && gait_.step > 0 && !gait_.is_overhead(wall.normal); ++faces) {
        const Point top = top_of(wall, ahead);
        const double rise = std::max(0.0, dot(top - at, gait_.up));
        if ((rise == 0 && faces > 0) || !is_low(top)) return false;
        const std::optional<Bump> above = around_.cast(at, gait_.up * rise);
        if (above && (1 - above->time) * rise > around_.tolerance()) return false;
        at = at + gait_.up * rise;

        const Point forward = ahead * (std::max(0.0, dot(top - at, ahead)) + overshoot());
        const std::optional<Bump> next = around_.cast(at, forward);
        if (!next) {
            at = at + forward;
            const Point down = gait_.up * -(dot(at - place_, gait_.up) + overshoot() * (2 + gait_.steepness));
            const std::optional<Bump> tread = around_.cast(at, down);
            return tread && step_onto(*tread, at + down * tread->time);
        }
        at = at + forward * std::max(next->time, 0.0);
        if (next->is_floor) return step_onto(*next, at);
        wall = *next;
    }
    return false;
}

/// The upper end of a wall's face. A round one has none, so it is followed for the height of a step.
Point Stride::top_of(const Bump& wall, Point ahead) const {
    if (wall.curve == 0) return dot(wall.end - wall.start, gait_.up) > 0 ? wall.end : wall.start;
    const double lean = std::clamp(dot(wall.normal, gait_.up) / std::abs(dot(wall.normal, ahead)), 0.0, 1.0);
    return place_ + (gait_.up + ahead * lean) * gait_.step;
}

bool Stride::step_onto(const Bump& tread, Point place) {
    // A round body that rests on an edge is lower than the edge is.
    const Point edge = place + gait_.up * (gait_.is_level(tread.normal) ? 0 : tread.sunk);
    if (!tread.is_floor || !is_low(edge) || !around_.has_room(place)) return false;
    place_ = place;
    floor_ = tread;
    return true;
}

}  // namespace upright::detail

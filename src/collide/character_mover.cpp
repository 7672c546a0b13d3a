#include <string>
#include <upright/collide/move.hpp>
#include <upright/error.hpp>
#include <utility>

#include "collide/stride.hpp"

namespace upright::detail {
namespace {

CharacterMover::Surface surface_of(const Bump& bump, Point normal) {
    // Adding zero turns -0 into 0.
    return {normal.rounded() + Vec2{}, bump.motion.rounded(), bump.solid.list, bump.solid.index, bump.one_way};
}

double checked_length(float length, const char* name) {
    if (length >= 0 && length < infinity) return length;
    throw Error(std::string("a CharacterMover's ") + name + " must be 0 or more, and it is " + std::to_string(length));
}

double part_along(Vec2 velocity, Point axis) {
    if (is_empty(velocity)) return 0;
    // With a slanting `up`, rounding leaves a trace of each part in the other, which must not count as a jump.
    const double part = dot(Point(velocity), axis);
    return std::abs(part) > rounding_error(std::abs(velocity.x * axis.x) + std::abs(velocity.y * axis.y)) ? part : 0;
}

}  // namespace

Gait::Gait(const CharacterMover& mover)
    : step(checked_length(mover.step_height, "step_height")), slip(checked_length(mover.corner_slip, "corner_slip")) {
    constexpr float steepest = 85;
    if (is_empty(mover.up) || mover.up == Vec2{}) throw Error("a CharacterMover's up must be a direction");
    if (!(mover.max_slope.degrees >= 0 && mover.max_slope.degrees <= steepest)) {
        throw Error("a CharacterMover's max_slope must be from 0 to 85 degrees, and it is " +
                    std::to_string(mover.max_slope.degrees));
    }
    up = unit(mover.up);
    side = {-up.y, up.x};
    // A slope of just the steepest angle is a floor, whatever the rounding.
    constexpr Angle allowance{0.05f};
    const Vec2 slope = polar(mover.max_slope + allowance);
    level = slope.x;
    steepness = static_cast<double>(slope.y) / slope.x;
}

Stride::Stride(CharacterMover& mover, ShapeView body, const Convex& piece, const Solids& solids)
    : mover_(mover),
      body_(body),
      solids_(solids),
      gait_(mover),
      rise_(part_along(mover.velocity, gait_.up)),
      speed_(part_along(mover.velocity, gait_.side)),
      drift_(part_along(mover.drift, gait_.side)),
      around_(body, piece, solids, gait_, std::abs(rise_) + std::abs(speed_ + drift_)),
      place_(anchor_of(body)) {}

Vec2 Stride::run() {
    const CharacterMover::Surface last_floor = std::exchange(mover_.floor, {});
    mover_.wall = {};
    mover_.ceiling = {};
    if (get_free(std::exchange(mover_.crushed, false))) {
        if (rise_ <= 0 && land(last_floor ? gait_.step : 0)) {
            ride();
        } else {
            if (last_floor && !is_empty(last_floor.motion)) leave_floor(last_floor.motion);
            fly();
        }
    }
    if (floor_ || mover_.crushed) {
        rise_ = 0;
        drift_ = 0;
    }
    if (mover_.crushed) speed_ = 0;
    // The edge of a step is reported as level ground.
    if (floor_) mover_.floor = surface_of(*floor_, gait_.is_level(floor_->normal) ? floor_->normal : gait_.up);
    mover_.velocity = (gait_.up * rise_ + gait_.side * speed_).rounded() + Vec2{};
    mover_.drift = (gait_.side * drift_).rounded() + Vec2{};
    mover_.drop = false;
    if (mover_.crushed) return around_.rounded_offset(place_);
    // A body at rest does not move at all, not even by a rounding.
    const Point moved = place_ - anchor_of(body_);
    const bool rests = last_floor && floor_ && floor_->motion == Point{} && speed_ == 0;
    if (rests && dot(moved, moved) < overshoot() * overshoot() && around_.fits({})) return {};
    return around_.offset_to(place_);
}

/// Takes the body out of any solid that it starts in. False if it is crushed.
bool Stride::get_free(bool was_crushed) {
    const double deepest = -2 * around_.tolerance();
    const Gap gap = around_.nearest(place_);
    if (gap.distance >= deepest) return true;

    // A floor that turns, or rises by more than it says, lifts the body straight up.
    const Rect box = bounds(body_);
    const double slip = slip_share * std::min(box.w, box.h);
    if (gait_.is_level(gap.normal) && -gap.distance <= std::max(slip, gait_.step) && !was_crushed) {
        const Point lifted = place_ + gait_.up * (-gap.distance / dot(gap.normal, gait_.up));
        if (around_.nearest(lifted).distance >= deepest) {
            place_ = lifted;
            return true;
        }
    }
    Shape freed = translated(body_);
    const Slide slide = move_and_slide(freed, {}, solids_.lists, solids_.self);
    mover_.crushed = slide.crushed || (was_crushed && length(slide.moved) > slip);
    if (!mover_.crushed) place_ = anchor_of(freed);
    around_.lag = 0;
    return !mover_.crushed;
}

void Stride::ride() {
    rise_ = 0;
    drift_ = 0;
    if (around_.is_moving() && around_.lag > 0) {
        const Bump platform = *floor_;
        const Point carried = place_ + platform.motion;
        glide(platform.motion);
        if (mover_.crushed) return;
        // Whatever held the body back or pushed it may have moved it down a slope.
        const double strayed = std::abs(dot(place_ - carried, gait_.side));
        if (!land(gait_.step + strayed * gait_.steepness)) {
            glide(gait_.side * speed_);
            leave_floor(platform.motion);
            return;
        }
    }
    around_.lag = 0;
    if (mover_.drop && floor_->one_way && sink()) return;
    walk(speed_);
}

void Stride::fly() {
    const double left = glide(gait_.up * rise_ + gait_.side * (speed_ + drift_));
    if (mover_.crushed || !floor_) return;
    // A look straight down does not find a floor that is the edge of a cleft, or the two sides of one. Where solids
    // move, the body may also have been pushed off the floor that it met.
    const Bump met = *floor_;
    if (!land(0) && (!met.is_floor || !around_.is_moving())) floor_ = met;
    if (floor_ && floor_->is_floor) walk(speed_ * left);
}

/// Puts the body just under the top of its platform, which then no longer holds it. False if a solid does.
bool Stride::sink() {
    const Point way = gait_.up * -std::max(0.25, 4 * overshoot());
    if (around_.cast(place_, way, 0, Meets::solids)) return false;
    const Point platform_motion = floor_->motion;
    place_ = place_ + way;
    floor_.reset();
    glide(gait_.side * speed_);
    // It must not fall more slowly than the platform does.
    rise_ = std::min(0.0, dot(platform_motion, gait_.up));
    drift_ = dot(platform_motion, gait_.side);
    return true;
}

/// A floor that rises throws the body, and one that sinks does not weaken its jump.
void Stride::leave_floor(Point floor_motion) {
    rise_ += std::max(0.0, dot(floor_motion, gait_.up));
    drift_ = dot(floor_motion, gait_.side);
}

void Stride::note(const Bump& bump) {
    CharacterMover::Surface& surface = gait_.is_overhead(bump.normal) ? mover_.ceiling : mover_.wall;
    surface = surface_of(bump, bump.normal);
}

Vec2 move_character(CharacterMover& mover, ShapeView body, std::span<const SolidList> solids, const void* self) {
    if (is_empty(body)) {
        mover.floor = mover.wall = mover.ceiling = {};
        mover.crushed = mover.drop = false;
        return is_empty(mover.velocity) ? Vec2{} : mover.velocity;
    }
    const std::optional<Convex> piece = as_convex(body);
    if (!piece || is_thin(body)) {
        throw Error("a CharacterMover's body must be a rectangle, circle, capsule, box or convex polygon");
    }
    const Solids others{solids, self};
    return Stride(mover, body, *piece, others).run();
}

}  // namespace upright::detail

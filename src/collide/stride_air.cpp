// A character that flies, is carried or is pushed moves in the same time as the solids, so that neither passes through
// the other however fast they are.
#include "collide/stride.hpp"

namespace upright::detail {
namespace {

constexpr int max_bumps = 32;

/// What is left of a speed that leads into a surface which allows only `allowed`. It never turns round.
double stopped(double speed, double facing, double allowed) {
    if (speed * facing >= 0) return speed;
    return std::clamp(allowed, std::min(speed, 0.0), std::max(speed, 0.0));
}

}  // namespace

/// The surfaces that touch the body at one moment. Each sets a least speed for it along its normal.
class Stride::Pressure {
public:
    explicit Pressure(double slack) : slack_(slack) {}

    void clear() { count_ = 0; }

    void add(Point normal, Point surface_velocity, bool one_way) {
        std::copy_backward(limits_.begin(), limits_.end() - 1, limits_.end());
        limits_[0] = {normal, dot(normal, surface_velocity), one_way};
        count_ = std::min(count_ + 1, limits_.size());
    }

    /// Forgets the one-way platforms, and says whether there were any.
    bool drop_platforms() {
        const auto is_one_way = [](const Limit& limit) { return limit.one_way; };
        const std::size_t before = count_;
        count_ = std::remove_if(limits_.begin(), limits_.begin() + count_, is_one_way) - limits_.begin();
        return count_ < before;
    }

    /// Whether the last two make a hollow, which can hold a body up.
    [[nodiscard]] bool is_hollow(const Gait& gait) const {
        return count_ > 1 && dot(limits_[0].normal, gait.side) * dot(limits_[1].normal, gait.side) < 0 &&
               dot(limits_[0].normal + limits_[1].normal, gait.up) > 0;
    }

    /// The velocity nearest to `wanted` that all allow, or nothing if they crush the body.
    [[nodiscard]] std::optional<Point> nearest_to(Point wanted) const {
        if (allows(wanted)) return wanted;
        // Sides that are almost parallel would shoot the body out like a pip. They crush it instead.
        constexpr double most_leverage = 4;
        double fastest = 0;
        for (const Limit& limit : limits()) fastest = std::max(fastest, most_leverage * std::abs(limit.speed));
        std::optional<Point> best;
        const auto offer = [&](Point velocity) {
            const bool nearer =
                !best || dot(velocity - wanted, velocity - wanted) < dot(*best - wanted, *best - wanted);
            if (nearer && allows(velocity)) best = velocity;
        };
        for (const Limit& other : limits().subspan(1)) {
            const Limit& last = limits_[0];
            const Point both = Point{last.speed * other.normal.y - other.speed * last.normal.y,
                                     other.speed * last.normal.x - last.speed * other.normal.x} *
                               (1 / cross(last.normal, other.normal));
            if (dot(both, both) <= fastest * fastest) offer(both);
        }
        if (best) return best;
        offer({});
        for (const Limit& limit : limits()) offer(limit.normal * limit.speed);
        return best;
    }

private:
    struct Limit {
        Point normal;
        double speed = 0;
        bool one_way = false;
    };

    [[nodiscard]] std::span<const Limit> limits() const { return std::span(limits_).first(count_); }
    [[nodiscard]] bool allows(Point velocity) const {
        return std::all_of(limits().begin(), limits().end(),
                           [&](const Limit& limit) { return dot(velocity, limit.normal) >= limit.speed - slack_; });
    }

    std::array<Limit, 4> limits_;
    std::size_t count_ = 0;
    double slack_;
};

/// Moves for the rest of the tick, or for a whole one if the solids have finished moving. Returns the part of that
/// which was left when the body landed.
double Stride::glide(Point velocity) {
    const double pace = around_.lag;
    const double tolerance = around_.tolerance();
    Pressure pressure(tolerance * 0x1p-16);
    Meets meets = Meets::all;
    double left = 1;
    double left_on_landing = 0;
    for (int bumps = 0; bumps < max_bumps && !mover_.crushed; ++bumps) {
        const std::optional<Bump> bump = around_.cast(place_, velocity * left, pace * left, meets);
        const double passed = bump ? left * std::max(bump->time, 0.0) : left;
        place_ = place_ + velocity * passed;
        left -= passed;
        around_.lag = pace * left;
        if (!bump) break;

        const Point surface_velocity = bump->motion * pace;
        const Point closing = velocity - surface_velocity;
        const double climb = dot(closing, gait_.up);
        if (dot(closing, closing) * passed * passed > overshoot() * overshoot()) pressure.clear();
        if (climb > 0 && gait_.is_overhead(bump->normal) && slip_past(*bump, velocity)) {
            pressure.clear();
            continue;
        }
        if (bump->is_floor && climb <= 0) {
            if (!floor_) left_on_landing = left;
            floor_ = bump;
        }
        pressure.add(bump->normal, surface_velocity, bump->one_way);
        const Point wanted = deflected(velocity, *bump, surface_velocity);
        std::optional<Point> allowed = pressure.nearest_to(wanted);
        // A one-way platform cannot crush: the body goes through it.
        if (!allowed && pressure.drop_platforms()) {
            meets = Meets::solids;
            floor_.reset();
            allowed = pressure.nearest_to({});
        }
        mover_.crushed = !allowed;
        velocity = allowed.value_or(Point{});
        if (!floor_ && climb < 0 && velocity != wanted && pressure.is_hollow(gait_)) floor_ = bump;
        if (left == 0) break;
    }
    around_.lag = 0;
    // With so many bumps, the body is rattling between solids that close on it.
    if (left > 0 && pace > 0 && around_.nearest(place_).distance < -2 * tolerance) mover_.crushed = true;
    return left_on_landing;
}

/// The velocity after meeting one surface. This also takes from the mover's own velocity what the surface stops.
Point Stride::deflected(Point velocity, const Bump& bump, Point surface_velocity) {
    const Point closing = velocity - surface_velocity;
    const double approach = dot(closing, bump.normal);
    const Point sliding = velocity - bump.normal * approach;
    if (bump.is_floor) return dot(closing, gait_.up) > 0 ? sliding : surface_velocity;

    note(bump);
    if (gait_.is_overhead(bump.normal)) {
        rise_ = stopped(rise_, -1, dot(sliding, gait_.up));
        return sliding;
    }
    // A wall changes only the sideways part, so that the body neither climbs it nor clings to it.
    constexpr double least_facing = 0.5;
    const double facing = dot(bump.normal, gait_.side);
    const Point turned = std::abs(facing) < least_facing ? sliding : velocity - gait_.side * (approach / facing);
    drift_ = stopped(drift_, facing, 0);
    speed_ = stopped(speed_, facing, dot(turned, gait_.side));
    return turned;
}

/// Moves the body sideways past the corner of a ceiling, but never against the way that it is going.
bool Stride::slip_past(const Bump& ceiling, Point velocity) {
    const double tolerance = around_.tolerance();
    const double here = dot(place_, gait_.side);
    std::array shifts{ceiling.shadow.first - here, ceiling.shadow.last - here};
    if (shifts[1] < -shifts[0]) std::swap(shifts[0], shifts[1]);
    for (const double shift : shifts) {
        if (std::abs(shift) > gait_.slip + tolerance || shift * dot(velocity, gait_.side) < -tolerance) continue;
        const Point aside = gait_.side * shift;
        const std::optional<Bump> wall = around_.cast(place_, aside);
        if (wall && (1 - wall->time) * std::abs(shift) > tolerance) continue;
        // Under a slanting ceiling there is a little room beside every point, and that is no corner.
        if (around_.cast(place_ + aside, gait_.up * (gait_.slip * gait_.steepness + 1))) continue;
        place_ = place_ + aside;
        return true;
    }
    return false;
}

}  // namespace upright::detail

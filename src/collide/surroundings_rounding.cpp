// Brings a character's place back from doubles to floats, without putting it inside a solid.
#include <bit>
#include <upright/collide/overlap.hpp>

#include "collide/surroundings.hpp"

namespace upright::detail {
namespace {

/// A multiple of the step between floats of that size. Every point of a body then moves by the same amount, so a
/// capsule keeps its length.
double on_float_steps(double coordinate, double magnitude) {
    constexpr std::uint64_t exponent_bits = 0x7ffULL << 52;
    const double power = std::bit_cast<double>(std::bit_cast<std::uint64_t>(magnitude) & exponent_bits);
    const double lever = power * 0x1.8p29;
    return coordinate + lever - lever;
}

}  // namespace

/// At least two of the steps between floats, for the body at that place.
double Surroundings::tolerance_at(Point place) const {
    constexpr double smallest_world = 64;
    return std::max(Extent{place, place}.magnitude() + box_.magnitude(), smallest_world) * 0x1p-22;
}

Vec2 Surroundings::rounded_offset(Point place) const {
    const double size = box_.magnitude();
    const auto offset = [&](double from, double to) {
        return to == from ? 0 : on_float_steps(to, std::max(std::abs(from), std::abs(to)) + size) - from;
    };
    return {offset(anchor_.x, place.x), offset(anchor_.y, place.y)};
}

bool Surroundings::fits(Vec2 offset) {
    const Point place = anchor_ + offset;
    const double doubt = tolerance_ / 2;
    cover(place, {});
    std::optional<Solid> asked;
    for (const Obstacle& obstacle : obstacles_) {
        if (obstacle.one_way || asked == obstacle.solid || !touch(Extent{place, place}.grown(doubt), obstacle.box) ||
            obstacle.gap(place).distance > doubt) {
            continue;
        }
        // So near a surface, only the body's own rounded numbers can tell.
        asked = obstacle.solid;
        if (overlaps(translated(body_, offset), solids_.shape(obstacle.solid))) return false;
    }
    return true;
}

Vec2 Surroundings::offset_to(Point place) {
    tolerance_ = std::max(tolerance_, tolerance_at(place));
    if (fits(rounded_offset(place))) return rounded_offset(place);
    // Each try steps away from the nearest surface, by a little more than the one before.
    constexpr int tries = 6;
    Point tried = place;
    for (int i = 0; i < tries; ++i) {
        const Gap gap = nearest(tried);
        const double spare = tolerance_ * i / (tries - 2);
        if (gap.distance < spare) tried = tried + gap.normal * (spare - gap.distance);
        if (fits(rounded_offset(tried))) return rounded_offset(tried);
    }
    return offset_in_tight_spot(place);
}

/// For a gap that is no wider than the body, or whose sides meet at a sharp angle.
Vec2 Surroundings::offset_in_tight_spot(Point place) {
    constexpr std::array steps{0.0, 0.25, -0.25, 0.5, -0.5, 1.0, -1.0};
    for (const double down : steps) {
        for (const double across : steps) {
            const Vec2 offset = rounded_offset(place + Point{across, down} * tolerance_);
            if (fits(offset)) return offset;
        }
    }
    const Point back = anchor_ - place;
    const double way = std::sqrt(dot(back, back));
    for (int doubling = 1; doubling <= 6 && way > 0; ++doubling) {
        const Vec2 offset = rounded_offset(place + back * std::min(1.0, tolerance_ * (1 << doubling) / way));
        if (fits(offset)) return offset;
    }
    return rounded_offset(place);
}

}  // namespace upright::detail

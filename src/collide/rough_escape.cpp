// It finds any free place, and then comes in from there by halving: along each of many directions in which a shorter
// move than the best so far is free. The first directions are evenly spread, the next close in on the best one, and the
// rest are scattered to find narrow gaps.
#include "collide/rough_escape.hpp"

#include "collide/bearing.hpp"

namespace upright::detail {
namespace {

constexpr int even_directions = 32;
constexpr int refinements = 6;
constexpr int scattered_directions = 2'000;
/// Parts of the depth.
constexpr double coarse = 0x1p-6;
constexpr double fine = 0x1p-11;
constexpr double finest = 0x1p-23;

double fraction_of(double value) { return value - std::floor(value); }

class RoughSearch {
public:
    RoughSearch(double least, FunctionRef<bool(Point)> is_free, const Effort& effort)
        : is_free_(is_free), effort_(effort), reserve_(effort.steps_left / 8), least_(least), depth_(least) {}

    Point run(std::span<const Point> likely) {
        find_any(likely);
        come_in(coarse);
        for (const Point way : likely) try_bearing(bearing_of(way), coarse);
        // The upright directions come first, then those halfway between, and so on.
        for (int i = 0; i < 4; ++i) try_bearing(i, coarse);
        for (int count = 8; count <= even_directions; count *= 2) {
            for (int i = 1; i < count; i += 2) try_bearing(full_turn * i / count, coarse);
        }
        come_in(fine);
        double step = full_turn / even_directions;
        for (int round = 0; round < refinements; ++round) {
            step /= 2;
            const double middle = bearing_;
            try_bearing(middle - step, fine);
            try_bearing(middle + step, fine);
        }
        scatter();
        reserve_ = 0;
        come_in(finest);
        // Flat, upright faces are common, and so are round numbers.
        for (int i = 0; i < 4; ++i) try_bearing(i, 2 * finest, finest);
        constexpr double sixteenths = 16;
        const Point round = direction_of(bearing_) * (std::floor(depth_ * sixteenths) / sixteenths);
        return round != Point{} && is_free_(round) ? round : direction_of(bearing_) * depth_;
    }

private:
    [[nodiscard]] bool may_go_on() const { return effort_.steps_left > reserve_; }

    void find_any(std::span<const Point> likely) {
        const auto is_free_at = [&](double bearing) {
            bearing_ = bearing;
            return is_free_(direction_of(bearing) * depth_);
        };
        while (depth_ < endless) {
            depth_ *= 2;
            if (std::ranges::any_of(likely, [&](Point way) { return is_free_at(bearing_of(way)); })) return;
            if (std::ranges::any_of(std::array{0, 1, 2, 3}, is_free_at)) return;
        }
    }

    void scatter() {
        // Steps of these sizes spread evenly without repeating.
        constexpr double bearing_step = 0.7548776662466927;
        constexpr double depth_step = 0.5698402909980532;
        for (int i = 1; i <= scattered_directions && may_go_on(); ++i) {
            const double spread = std::array{full_turn, 0.5, 0.06}[i % 3];
            const double part = fraction_of(i * depth_step);
            const double gain = std::max(fine, part * part * part * part * (1 - least_ / depth_));
            try_bearing(bearing_ + (fraction_of(i * bearing_step) - 0.5) * spread, gain, fine);
        }
    }

    void try_bearing(double bearing, double precision) { try_bearing(bearing, precision, precision); }

    /// Takes the direction if it is free when the depth is less by the part `gain`.
    void try_bearing(double bearing, double gain, double precision) {
        const double within_turn = fraction_of(bearing / full_turn) * full_turn;
        const double shorter = depth_ * (1 - gain);
        if (!may_go_on() || shorter <= least_ || !is_free_(direction_of(within_turn) * shorter)) return;
        bearing_ = within_turn;
        depth_ = shorter;
        come_in(precision);
    }

    /// The strides grow while they stay free, and then shrink down to a part of the depth.
    void come_in(double precision) {
        const Point direction = direction_of(bearing_);
        double growth = 4;
        for (double stride = depth_ * std::max(precision, fine); stride >= depth_ * precision && may_go_on();
             stride *= growth) {
            if (depth_ - stride >= least_ && is_free_(direction * (depth_ - stride))) {
                depth_ -= stride;
            } else {
                growth = 0.5;
            }
        }
    }

    FunctionRef<bool(Point)> is_free_;
    const Effort& effort_;
    /// The steps that are kept for the last approach.
    std::int64_t reserve_;
    double least_;
    /// The best move so far.
    double depth_;
    double bearing_ = 0;
};

}  // namespace

Point rough_escape(double least, std::span<const Point> likely, FunctionRef<bool(Point)> is_free,
                   const Effort& effort) {
    return RoughSearch(least, is_free, effort).run(likely);
}

}  // namespace upright::detail

// It finds any free place, and then comes in from there by halving: along each of many directions in which a shorter
// move than the best so far is free, and then along ever nearer neighbours of the best direction.
#include "collide/rough_escape.hpp"

#include "collide/bearing.hpp"

namespace upright::detail {
namespace {

constexpr int first_directions = 32;
constexpr int refinements = 8;

class RoughSearch {
public:
    RoughSearch(Point blocked, FunctionRef<bool(Point)> is_free, const Effort& effort)
        : is_free_(is_free), effort_(effort), least_(length_of(blocked)), depth_(least_) {}

    Point run(double likely_bearing) {
        find_any();
        constexpr double coarse = 0x1p-7;
        come_in(bearing_, coarse);
        try_bearing(likely_bearing, coarse);
        // The upright directions come first, then those halfway between, and so on.
        for (int i = 0; i < 4; ++i) try_bearing(i, coarse);
        for (int count = 8; count <= first_directions; count *= 2) {
            for (int i = 1; i < count; i += 2) try_bearing(full_turn * i / count, coarse);
        }
        double step = full_turn / first_directions;
        double precision = coarse;
        for (int round = 0; round < refinements; ++round) {
            step /= 2;
            precision /= 2;
            come_in(bearing_, precision);
            const double middle = bearing_;
            try_bearing(middle >= step ? middle - step : middle - step + full_turn, precision);
            try_bearing(middle + step < full_turn ? middle + step : middle + step - full_turn, precision);
        }
        come_in(bearing_, 0x1p-20);
        return direction_of(bearing_) * depth_;
    }

private:
    void find_any() {
        while (depth_ < endless) {
            depth_ *= 1.5;
            for (int i = 0; i < 4; ++i) {
                bearing_ = i;
                if (is_free_(direction_of(bearing_) * depth_)) return;
            }
        }
    }

    void try_bearing(double bearing, double precision) {
        const double shorter = depth_ * (1 - precision);
        if (effort_.is_spent() || shorter <= least_ || !is_free_(direction_of(bearing) * shorter)) return;
        bearing_ = bearing;
        depth_ = shorter;
        come_in(bearing, precision);
    }

    /// The strides grow while they stay free, and then shrink down to a part of the depth.
    void come_in(double bearing, double precision) {
        const Point direction = direction_of(bearing);
        double growth = 2;
        for (double stride = depth_ * precision; stride >= depth_ * precision && !effort_.is_spent();
             stride *= growth) {
            if (depth_ - stride > least_ && is_free_(direction * (depth_ - stride))) {
                depth_ -= stride;
            } else {
                growth = 0.5;
            }
        }
    }

    FunctionRef<bool(Point)> is_free_;
    const Effort& effort_;
    double least_;
    /// The best move so far.
    double depth_;
    double bearing_ = 0;
};

}  // namespace

Point rough_escape(Point blocked, FunctionRef<bool(Point)> is_free, const Effort& effort) {
    return RoughSearch(blocked, is_free, effort).run(bearing_of(blocked));
}

}  // namespace upright::detail

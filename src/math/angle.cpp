#include <algorithm>
#include <array>
#include <numbers>
#include <upright/math/angle.hpp>

namespace upright {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// c[0] + c[1] x + c[2] x^2 ... Terms are summed in pairs, which the processor can work out side by side.
template <std::size_t N>
[[gnu::always_inline]] inline double polynomial(const std::array<double, N>& c, double x) {
    if constexpr (N == 1) {
        return c[0];
    } else {
        std::array<double, (N + 1) / 2> pairs;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < N; i += 2) pairs[i / 2] = i + 1 < N ? c[i] + c[i + 1] * x : c[i];
        return polynomial(pairs, x * x);
    }
}

/// `test ? yes : no` without a branch, which would be mispredicted half the time.
double pick(bool test, double yes, double no) { return std::array{no, yes}[test]; }

// Taylor series in x^2, good to 2e-9 within an eighth of a turn.
constexpr std::array sine_series{1.0, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880};
constexpr std::array cosine_series{1.0, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800};
// Good to 3e-9 up to tan 22.5 degrees.
constexpr std::array arctangent_series{1.0,       -1.0 / 3, 1.0 / 5,   -1.0 / 7, 1.0 / 9,
                                       -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17};

}  // namespace

Vec2 polar(Angle angle, float length) {
    if (!std::isfinite(angle.degrees)) return {length, 0};
    // fmod is exact, so it too is the same everywhere.
    const double turn = std::abs(angle.degrees) < 1e6f ? angle.degrees : std::fmod(angle.degrees, 360.f);
    const int quarters = static_cast<int>(turn * (1.0 / 90) + std::copysign(0.5, turn));
    const double x = (turn - 90.0 * quarters) * radians_per_degree;
    const double sine = length * x * polynomial(sine_series, x * x);
    const double cosine = length * polynomial(cosine_series, x * x);
    // Looked up, since a branch on the quarter is often mispredicted. "0 -" keeps a negative zero out of the result.
    const std::array downwards{sine, cosine, 0 - sine, 0 - cosine};
    return {downwards[(quarters + 1) & 3], downwards[quarters & 3]};
}

Angle angle_of(Vec2 v) {
    const double across = std::abs(v.x);
    const double down = std::abs(v.y);
    if (across == 0 && down == 0) return {};
    const double rise = std::min(down, across);
    const double run = std::max(across, down);
    const bool steep = rise > (std::numbers::sqrt2 - 1) * run;
    const double x = pick(steep, rise - run, rise) / pick(steep, rise + run, run);

    // The answer is `base + sign * arctan(x)`, mirrored from the first eighth of the circle into its own.
    int base = steep ? 45 : 0;
    int sign = 1;
    const auto mirror = [&](int wanted, int twice_axis) {
        base += wanted * (twice_axis - 2 * base);
        sign -= wanted * 2 * sign;
    };
    mirror(down > across, 90);
    mirror(v.x < 0, 180);
    mirror(v.y < 0, 0);
    return degrees(base + sign * (1 / radians_per_degree) * x * polynomial(arctangent_series, x * x));
}

Angle shortest(Angle angle) {
    const float turn = std::fmod(angle.degrees, 360.f);
    if (turn > 180) return {turn - 360};
    return {turn < -180 ? turn + 360 : turn};
}

}  // namespace upright

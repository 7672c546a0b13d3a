#include <array>
#include <numbers>
#include <upright/math/angle.hpp>

namespace upright {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// c[0] + c[1] x + c[2] x^2 ...
template <std::size_t N>
double polynomial(const std::array<double, N>& c, double x) {
    double sum = c[N - 1];
    for (std::size_t i = N - 1; i-- > 0;) sum = sum * x + c[i];
    return sum;
}

// Taylor series in x^2, good to 2e-9 within an eighth of a turn.
constexpr std::array sine_series{1.0, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880};
constexpr std::array cosine_series{1.0, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800};
// Good to 3e-9 up to tan 22.5 degrees.
constexpr std::array arctangent_series{1.0,       -1.0 / 3, 1.0 / 5,   -1.0 / 7, 1.0 / 9,
                                       -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17};

/// In degrees, for a slope from 0 to 1.
double arctangent(double slope) {
    const bool steep = slope > std::numbers::sqrt2 - 1;
    const double x = steep ? (slope - 1) / (slope + 1) : slope;
    return (steep ? 45 : 0) + x * polynomial(arctangent_series, x * x) / radians_per_degree;
}

}  // namespace

Vec2 polar(Angle angle, float length) {
    if (!std::isfinite(angle.degrees)) return {length, 0};
    // fmod is exact, so it too is the same everywhere.
    const double turn = std::abs(angle.degrees) < 1e6f ? angle.degrees : std::fmod(angle.degrees, 360.f);
    const int quarters = static_cast<int>(turn * (1.0 / 90) + (turn < 0 ? -0.5 : 0.5));
    const double x = (turn - 90.0 * quarters) * radians_per_degree;
    const double sine = length * x * polynomial(sine_series, x * x);
    const double cosine = length * polynomial(cosine_series, x * x);
    // "0 -" keeps a negative zero out of the result.
    switch (quarters & 3) {
    case 0: return {cosine, sine};
    case 1: return {0 - sine, cosine};
    case 2: return {0 - cosine, 0 - sine};
    default: return {sine, 0 - cosine};
    }
}

Angle angle_of(Vec2 v) {
    const double across = std::abs(v.x);
    const double down = std::abs(v.y);
    if (across == 0 && down == 0) return {};
    double angle = down <= across ? arctangent(down / across) : 90 - arctangent(across / down);
    if (v.x < 0) angle = 180 - angle;
    return degrees(v.y < 0 ? -angle : angle);
}

Angle shortest(Angle angle) {
    const float turn = std::fmod(angle.degrees, 360.f);
    if (turn > 180) return {turn - 360};
    return {turn < -180 ? turn + 360 : turn};
}

}  // namespace upright

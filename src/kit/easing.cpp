#include <numbers>
#include <upright/kit/easing.hpp>
#include <upright/math/angle.hpp>

namespace upright {
namespace {

/// After `linear`, EaseCurve has three curves for each of these.
enum class Family : std::uint8_t { sine, quad, cubic, quart, quint, expo, circ, back, elastic, bounce };

/// Rises from 0 to 1, and doubles in each tenth of the way. The C library's powers differ between systems.
float exponential(float t) {
    // The series is summed for a sixteenth of the power, where it converges quickly, and then squared four times.
    const double x = t * 10 * std::numbers::ln2 / 16;
    double power = 1;
    for (int term = 9; term > 0; --term) power = 1 + power * x / term;
    for (int i = 0; i < 4; ++i) power *= power;
    return static_cast<float>((power - 1) / 1023);
}

/// A fall and three bounces, each a quarter as high as the one before.
float bounces(float t) {
    const float x = t * 2.75f;
    const auto arc = [x](float middle, float top) { return (x - middle) * (x - middle) + top; };
    if (x < 1) return arc(0, 0);
    if (x < 2) return arc(1.5f, 0.75f);
    return x < 2.5f ? arc(2.25f, 0.9375f) : arc(2.625f, 0.984375f);
}

float ease_in(Family family, float t) {
    // This makes the curve overshoot by a tenth.
    constexpr float overshoot = 1.70158f;
    switch (family) {
    case Family::sine: return 1 - cos(degrees(90 * t));
    case Family::quad: return t * t;
    case Family::cubic: return t * t * t;
    case Family::quart: return t * t * t * t;
    case Family::quint: return t * t * t * t * t;
    case Family::expo: return exponential(t);
    case Family::circ: return 1 - std::sqrt(1 - t * t);
    case Family::back: return t * t * (t + overshoot * (t - 1));
    case Family::elastic: return exponential(t) * cos(degrees(1200 * (1 - t)));
    case Family::bounce: return 1 - bounces(1 - t);
    }
    return t;
}

}  // namespace

float eased(EaseCurve curve, float part) {
    if (part >= 1) return 1;
    if (!(part > 0)) return 0;
    if (curve == EaseCurve::linear) return part;
    const int index = static_cast<int>(curve) - 1;
    const auto family = static_cast<Family>(index / 3);
    if (index % 3 == 0) return ease_in(family, part);
    if (index % 3 == 1) return 1 - ease_in(family, 1 - part);
    return part < 0.5f ? ease_in(family, 2 * part) / 2 : 1 - ease_in(family, 2 - 2 * part) / 2;
}

}  // namespace upright

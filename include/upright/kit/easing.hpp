// Easing curves, which turn steady progress from 0 to 1 into motion that speeds up, slows down or bounces.
//
//     const float y = mix(-40, 100, eased(EaseCurve::out_bounce, age / 45.f));
#pragma once

#include <cstdint>

namespace upright {

/// An `in` curve starts gently, an `out` curve ends gently, and an `in_out` curve does both. The families from `sine`
/// to `circ` are ever sharper. `back` overshoots once, `elastic` swings about its end, and `bounce` bounces off it.
enum class EaseCurve : std::uint8_t {
    linear,
    in_sine,
    out_sine,
    in_out_sine,
    in_quad,
    out_quad,
    in_out_quad,
    in_cubic,
    out_cubic,
    in_out_cubic,
    in_quart,
    out_quart,
    in_out_quart,
    in_quint,
    out_quint,
    in_out_quint,
    in_expo,
    out_expo,
    in_out_expo,
    in_circ,
    out_circ,
    in_out_circ,
    in_back,
    out_back,
    in_out_back,
    in_elastic,
    out_elastic,
    in_out_elastic,
    in_bounce,
    out_bounce,
    in_out_bounce,
};

/// The curve's height at `part`. It is exactly 0 up to 0, and exactly 1 from 1 on. NaN gives 0.
[[nodiscard]] float eased(EaseCurve curve, float part);

}  // namespace upright

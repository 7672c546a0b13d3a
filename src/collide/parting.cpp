// Turns the exact way out into a Contact whose push parts the shapes in spite of its rounding to floats.
#include "collide/parting.hpp"

#include <upright/collide/overlap.hpp>

namespace upright::detail {
namespace {

class Parting {
public:
    Parting(ShapeView a, ShapeView b) : a_(a), b_(b) {}

    [[nodiscard]] bool parts(Contact touch) const {
        return !b_.visit([&](const auto& kind) { return overlaps(a_, ShapeView(kind + touch.push())); });
    }

    /// What rounding can add up to in a push of that depth.
    [[nodiscard]] double error(double depth) const {
        // Two shapes that both pass through the origin still have the rounding of doubles between them.
        return rounding_error(extent_of(b_).magnitude() + depth + extent_of(a_).magnitude() * 0x1p-24);
    }

    /// It grows by one float at first, and then by strides that double up to `most`.
    [[nodiscard]] std::optional<Contact> lengthened(Contact touch, double most) const {
        const float depth = touch.depth;
        const double first = std::nextafter(depth, infinity) - depth;
        for (double extra = std::max(first, error(depth) / 32); extra <= most; extra *= 2) {
            touch.depth = static_cast<float>(std::min<double>(depth + extra, std::numeric_limits<float>::max()));
            if (touch.depth == std::numeric_limits<float>::max() || parts(touch)) return touch;
        }
        return std::nullopt;
    }

private:
    ShapeView a_;
    ShapeView b_;
};

/// The float that gives `product` when it is multiplied by `depth`, if there is one.
std::optional<float> factor_of(float product, float depth) {
    const float guess = product / depth;
    for (const float factor : {guess, std::nextafter(guess, 2.f), std::nextafter(guess, -2.f)}) {
        if (factor * depth == product) return factor;
    }
    return std::nullopt;
}

/// A contact whose push is the float nearest to the exact one, which a gap that just fits asks for.
std::optional<Contact> with_exact_push(Push push) {
    constexpr int tries = 8;
    const Vec2 wanted = (push.normal * push.depth).rounded();
    float depth = rounded(push).depth;
    for (int i = 0; i < tries; ++i) {
        const std::optional<float> x = factor_of(wanted.x, depth);
        const std::optional<float> y = factor_of(wanted.y, depth);
        if (x && y) return Contact{{*x, *y}, depth};
        depth = std::nextafter(depth, infinity);
    }
    return std::nullopt;
}

}  // namespace

Contact parting_contact(ShapeView a, ShapeView b, Push push, FunctionRef<Push(double margin)> with_margin) {
    const Parting parting(a, b);
    const Contact plain = rounded(push);
    if (parting.parts(plain)) return plain;
    if (as_convex(a) && as_convex(b)) return parting.lengthened(plain, endless).value_or(plain);

    const std::optional<Contact> exact = with_exact_push(push);
    if (exact && *exact != plain && parting.parts(*exact)) return *exact;
    const double error = parting.error(push.depth);
    if (const std::optional<Contact> longer = parting.lengthened(plain, error)) return *longer;
    // Going further leads into another piece, or the gap is too tight for floats to land in.
    const Contact roomy = rounded(with_margin(error));
    return parting.parts(roomy) ? roomy : parting.lengthened(roomy, endless).value_or(roomy);
}

}  // namespace upright::detail

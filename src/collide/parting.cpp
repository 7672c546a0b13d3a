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

/// A contact whose push is that move to the last bit.
std::optional<Contact> with_push(Vec2 wanted) {
    constexpr int tries = 8;
    auto depth = static_cast<float>(length_of(wanted));
    for (int i = 0; i < tries; ++i) {
        const std::optional<float> x = factor_of(wanted.x, depth);
        const std::optional<float> y = factor_of(wanted.y, depth);
        if (x && y) return Contact{{*x, *y}, depth};
        depth = std::nextafter(depth, infinity);
    }
    return std::nullopt;
}

/// A gap that just fits has room for one float place only. For a Rect, whose far sides are rounded, that may be a
/// neighbour of the exact one.
std::optional<Contact> fitted(const Parting& parting, ShapeView b, Point move) {
    const auto try_move = [&](Point wanted) {
        const std::optional<Contact> touch = with_push(wanted.rounded());
        return touch && parting.parts(*touch) ? touch : std::nullopt;
    };
    if (const std::optional<Contact> touch = try_move(move)) return touch;
    const auto* rect = b.as<Rect>();
    if (!rect) return std::nullopt;
    const Point end = move + rect->corner();
    const double stride = rounding_error(extent_of(b).magnitude() + length_of(move)) / 8;
    for (const Point step : {Point{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 1}}) {
        const Point place = (end + step * stride).rounded();
        if (const std::optional<Contact> touch = try_move(place - rect->corner())) return touch;
    }
    return std::nullopt;
}

}  // namespace

Contact parting_contact(ShapeView a, ShapeView b, Push push, FunctionRef<Push(double margin)> with_margin) {
    const Parting parting(a, b);
    const Contact plain = rounded(push);
    if (parting.parts(plain)) return plain;
    if (as_convex(a) && as_convex(b)) return parting.lengthened(plain, endless).value_or(plain);

    const double error = parting.error(push.depth);
    if (const std::optional<Contact> longer = parting.lengthened(plain, error)) return *longer;
    if (const std::optional<Contact> snug = fitted(parting, b, push.normal * push.depth)) return *snug;
    // Going further leads into another piece, or the gap is too tight for floats to land in.
    const Contact roomy = rounded(with_margin(error));
    return parting.parts(roomy) ? roomy : parting.lengthened(roomy, endless).value_or(roomy);
}

}  // namespace upright::detail

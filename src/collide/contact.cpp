#include <tuple>
#include <upright/collide/contact.hpp>
#include <upright/collide/overlap.hpp>

#include "collide/pieces.hpp"

namespace upright {
namespace {

using detail::Push;

Push push_among_pieces(ShapeView a, ShapeView b) {
    // The search breaks ties as it meets them, so it must see the two in one order.
    const auto rank = [](ShapeView shape) {
        const Rect around = bounds(shape);
        return std::tuple(shape.kind(), around.y, around.x, around.w, around.h);
    };
    const bool swapped = rank(a) < rank(b);
    if (swapped) std::swap(a, b);
    const Push push =
        detail::escape(detail::is_thin(a) || detail::is_thin(b),
                       [&](const detail::Path& path, detail::PairVisitor visit) { any_pair(a, b, path, visit); });
    return {swapped ? detail::Point{} - push.normal : push.normal, push.depth};
}

Contact contact_of_pieces(ShapeView a, ShapeView b) {
    if (!overlaps(a, b)) return {};
    const std::optional<detail::Convex> first = detail::as_convex(a);
    const std::optional<detail::Convex> second = detail::as_convex(b);
    const Push push = first && second ? shortest_push(*first, *second) : push_among_pieces(a, b);
    return {push.normal.rounded(), std::max(std::numeric_limits<float>::min(), static_cast<float>(push.depth))};
}

}  // namespace

Contact contact(ShapeView a, ShapeView b) { return contact_of_pieces(a, b); }
Contact contact(const Circle& a, const Circle& b) { return contact_of_pieces(a, b); }
Contact contact(const Box& a, const Box& b) { return contact_of_pieces(a, b); }
Contact contact(const Polygon& a, const Polygon& b) { return contact_of_pieces(a, b); }

}  // namespace upright

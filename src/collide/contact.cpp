#include <upright/collide/contact.hpp>
#include <upright/collide/overlap.hpp>

#include "collide/pieces.hpp"

namespace upright {
namespace {

Contact contact_of_pieces(ShapeView a, ShapeView b) {
    if (!overlaps(a, b)) return {};
    const std::optional<detail::Convex> first = detail::as_convex(a);
    const std::optional<detail::Convex> second = detail::as_convex(b);
    const detail::Push push =
        first && second
            ? shortest_push(*first, *second)
            : detail::escape(detail::is_thin(a) || detail::is_thin(b),
                             [&](const detail::Path& path, detail::PairVisitor visit) { any_pair(a, b, path, visit); });
    return {push.normal.rounded(), std::max(std::numeric_limits<float>::min(), static_cast<float>(push.depth))};
}

}  // namespace

Contact contact(ShapeView a, ShapeView b) { return contact_of_pieces(a, b); }
Contact contact(const Circle& a, const Circle& b) { return contact_of_pieces(a, b); }
Contact contact(const Box& a, const Box& b) { return contact_of_pieces(a, b); }
Contact contact(const Polygon& a, const Polygon& b) { return contact_of_pieces(a, b); }

}  // namespace upright

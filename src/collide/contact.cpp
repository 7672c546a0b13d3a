#include <upright/collide/contact.hpp>
#include <upright/collide/overlap.hpp>

#include "collide/pieces.hpp"

namespace upright {

Contact contact(ShapeView a, ShapeView b) {
    if (a.as<Circle>() && b.as<Circle>()) return contact(*a.as<Circle>(), *b.as<Circle>());
    if (a.as<Box>() && b.as<Box>()) return contact(*a.as<Box>(), *b.as<Box>());
    if (a.as<Polygon>() && b.as<Polygon>()) return contact(*a.as<Polygon>(), *b.as<Polygon>());
    return detail::contact_of_pieces(a, b);
}

Contact contact(const Box& a, const Box& b) {
    const Vec2 offset = b.center - a.center;
    const float aligned = std::abs(dot(a.axis(), b.axis()));
    const float crossed = std::abs(cross(a.axis(), b.axis()));
    const std::array axes{a.axis(), perpendicular(a.axis()), b.axis(), perpendicular(b.axis())};
    const std::array own{a.size.x, a.size.y, b.size.x, b.size.y};
    const std::array along{b.size.x, b.size.y, a.size.x, a.size.y};
    const std::array across{b.size.y, b.size.x, a.size.y, a.size.x};
    std::array<float, 4> apart;
    std::array<float, 4> depths;
    for (int axis = 0; axis < 4; ++axis) {
        apart[axis] = dot(offset, axes[axis]);
        depths[axis] = (own[axis] + along[axis] * aligned + across[axis] * crossed) / 2 - std::abs(apart[axis]);
    }
    // The bits of positive floats sort as they do. With its axis in the lowest two, the least needs no branch.
    std::int32_t lowest = std::numeric_limits<std::int32_t>::max();
    for (int axis = 0; axis < 4; ++axis)
        lowest = std::min(lowest, (std::bit_cast<std::int32_t>(depths[axis]) & ~3) | axis);
    const int least = lowest & 3;
    const float depth = depths[least];

    const float sizes = a.size.x + a.size.y + b.size.x + b.size.y;
    const float error = 0x1p-20f * (sizes + std::abs(offset.x) + std::abs(offset.y)) * (aligned + crossed);
    const float smallest = std::min(std::min(a.size.x, a.size.y), std::min(b.size.x, b.size.y));
    // Doubtful, or with a NaN or an infinity anywhere.
    if (!(std::abs(depth) > error && smallest > 0)) [[unlikely]]
        return detail::contact_of_pieces(a, b);
    const float touching = detail::unless_negative(depth, 1);
    return {axes[least] * std::copysign(touching, apart[least]), depth * touching};
}

}  // namespace upright

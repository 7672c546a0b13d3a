// Moves a body among walls:
//
//     paddle = keep_inside(paddle, screen);
//     if (bounce(ball, velocity, screen).bottom) lose_a_life();
//     const Slide slide = move_and_slide(hero, velocity, tiles, crates);
//     if (slide.blocked.bottom) velocity.y = 0;
#pragma once

#include <upright/collide/solid_list.hpp>
#include <upright/collide/stand_in.hpp>

namespace upright {

/// The sides of a body that met something.
struct Sides {
    bool left = false;
    bool top = false;
    bool right = false;
    bool bottom = false;

    constexpr explicit operator bool() const { return left || top || right || bottom; }
    friend constexpr bool operator==(Sides, Sides) = default;
};

/// Returns the shape, moved as little as will bring it inside an area. One that is too large keeps to the left or the
/// top.
[[nodiscard]] constexpr Rect keep_inside(Rect rect, Rect area) {
    rect.x = std::max(std::min(rect.x, area.right() - rect.w), area.x);
    rect.y = std::max(std::min(rect.y, area.bottom() - rect.h), area.y);
    return rect;
}
[[nodiscard]] constexpr Circle keep_inside(Circle circle, Rect area) {
    return {keep_inside(bounds(circle.center), area.grown(-circle.radius)).corner(), circle.radius};
}
/// A point stops just short of the right and bottom edges, which are outside the area.
[[nodiscard]] Vec2 keep_inside(Vec2 point, Rect area);
template <AnyShape Kind>
[[nodiscard]] Kind keep_inside(const Kind& shape, Rect area) {
    const Rect around = bounds(shape);
    const Vec2 offset = keep_inside(around, area).corner() - around.corner();
    if constexpr (std::is_same_v<Kind, Shape>) {
        return translated(shape, offset);
    } else {
        return shape + offset;
    }
}

/// Brings a body that has crossed a side of an area back inside, and turns its velocity away from that side.
template <AnyShape Kind>
Sides bounce(Kind& body, Vec2& velocity, Rect area) {
    const Vec2 before = bounds(body).corner();
    body = keep_inside(body, area);
    const Vec2 push = bounds(body).corner() - before;
    const Sides sides{.left = (push.x > 0), .top = (push.y > 0), .right = (push.x < 0), .bottom = (push.y < 0)};
    if (push.x * velocity.x < 0) velocity.x = -velocity.x;
    if (push.y * velocity.y < 0) velocity.y = -velocity.y;
    return sides;
}

/// What happened in `move_and_slide`.
struct Slide {
    /// How far the body went.
    Vec2 moved;
    /// The normal of the last surface that it met, or zero.
    Vec2 normal;
    /// The sides of the body that were stopped. A slope counts for the side that it faces most; one of 45 degrees is a
    /// floor or a ceiling.
    Sides blocked;
    /// Solids have closed on the body from two sides and left it no room, so it has not moved.
    bool crushed = false;
};

namespace detail {
Slide move_and_slide(Shape& body, Vec2 motion, std::span<const SolidList> solids, const void* self);
}

/// Moves a body as far as it can go, then along whatever it meets. Each of `solids` is a shape, a list of shapes, or
/// another SolidList. A body that starts inside one is first pushed out, and unless it is crushed it never ends inside.
/// It may be a member of a list itself, also while `update_all` goes through that list.
template <AnyShape Kind, class... Solids>
Slide move_and_slide(Kind& body, Vec2 motion, const Solids&... solids) {
    detail::StandIn::write_back();
    const std::array<SolidList, sizeof...(Solids)> lists{SolidList(solids)...};
    Shape moving = body;
    const Slide slide = detail::move_and_slide(moving, motion, lists, detail::StandIn::in_list(&body));
    if constexpr (std::is_same_v<Kind, Shape>) {
        body = std::move(moving);
    } else {
        body = std::get<Kind>(std::move(moving));
    }
    return slide;
}
/// This form lets any of up to eight be written in braces, as `{lifts, &Lift::body}`.
template <AnyShape Kind>
Slide move_and_slide(Kind& body, Vec2 motion, const SolidList& a, const SolidList& b = {}, const SolidList& c = {},
                     const SolidList& d = {}, const SolidList& e = {}, const SolidList& f = {}, const SolidList& g = {},
                     const SolidList& h = {}) {
    return move_and_slide(body, motion, a, b, c, d, e, f, g, h, SolidList());
}

}  // namespace upright

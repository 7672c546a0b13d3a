// Walks a platformer's character over slopes, steps and platforms. It is a plain value, to keep beside the body:
//
//     mover.velocity.x = 2 * pad.axis().x;
//     mover.velocity.y += 0.3f;
//     if (mover.floor && pad.pressed(Button::fire)) mover.velocity.y = -5;
//     mover.move(hero, tiles, one_way(ledges), {lifts, &Lift::body, &Lift::velocity});
//     if (mover.crushed) lose_a_life();
//
// Lengths are in pixels, and speeds in pixels a tick. See docs/walking.md.
#pragma once

#include <upright/collide/solid_list.hpp>
#include <upright/collide/stand_in.hpp>

namespace upright {

struct CharacterMover;

namespace detail {
/// Returns how far the body goes.
Vec2 move_character(CharacterMover& mover, ShapeView body, std::span<const SolidList> solids, const void* self);
}  // namespace detail

struct CharacterMover {
    /// Something that the body touched. It is false if there was nothing.
    struct Surface {
        /// Of length 1, pointing at the body.
        Vec2 normal;
        /// How far it moved in this tick.
        Vec2 motion;
        /// Which of the solids that were passed to `move` it is, from 0, and its index if that is a list.
        int list = -1;
        int index = -1;
        bool one_way = false;

        constexpr explicit operator bool() const { return list >= 0; }
        friend constexpr bool operator==(const Surface&, const Surface&) = default;
    };

    /// Any direction, of any length.
    Vec2 up{0, -1};
    /// The steepest floor, from 0 to 85 degrees. The body slides off anything steeper.
    Angle max_slope = degrees(50);
    /// The highest step that the body walks up, and the deepest that it walks down without leaving the floor.
    float step_height = 4;
    /// How far the body may be moved sideways, so that its head misses the corner of a ceiling or a press.
    float corner_slip = 4;

    /// Add gravity and set the speed before each move, which takes away what a floor, wall or ceiling stops. On a
    /// floor, its sideways part is the speed along the ground, and any upward part is a jump.
    Vec2 velocity;
    /// Set it to drop through the one-way platform that the body stands on. The next move clears it.
    bool drop = false;

    /// What the body stands on after the last move.
    Surface floor;
    /// The last wall and ceiling that stopped or pushed the body in that move.
    Surface wall;
    Surface ceiling;
    /// Solids have closed on the body and left it no room. It stays where it is until they part.
    bool crushed = false;
    /// The sideways speed that the body keeps from a moving floor that it has left, until it lands.
    Vec2 drift;

    /// Moves a convex body by one tick, after the solids have moved. Each of `solids` is a SolidList. The body may be a
    /// member of a list itself. Throws Error for a setting out of range, or a body that is not a rectangle, circle,
    /// capsule, box or convex polygon.
    template <AnyShape Kind, class... Solids>
    void move(Kind& body, const Solids&... solids) {
        detail::StandIn::write_back();
        const std::array<SolidList, sizeof...(Solids)> lists{SolidList(solids)...};
        const Vec2 offset = detail::move_character(*this, body, lists, detail::StandIn::in_list(&body));
        if constexpr (std::is_same_v<Kind, Shape>) {
            body = translated(body, offset);
        } else {
            body = body + offset;
        }
    }
    /// This form lets any of up to eight be written in braces.
    template <AnyShape Kind>
    void move(Kind& body, const SolidList& a, const SolidList& b = {}, const SolidList& c = {}, const SolidList& d = {},
              const SolidList& e = {}, const SolidList& f = {}, const SolidList& g = {}, const SolidList& h = {}) {
        move(body, a, b, c, d, e, f, g, h, SolidList());
    }

    friend constexpr bool operator==(const CharacterMover&, const CharacterMover&) = default;
};

}  // namespace upright

// A polygon, convex or concave, which may have holes. Building one checks and prepares its outline; copies keep that
// work, so moving and turning one is cheap and allocates nothing:
//
//     const Polygon ship{{8, 0}, {-6, 5}, {-3, 0}, {-6, -5}};
//     if (overlaps(ship.turned(heading) + place, rock)) ...
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <upright/collide/edge_lanes.hpp>
#include <upright/collide/simple_shapes.hpp>
#include <vector>

namespace upright {

namespace detail {

struct Outline;
struct PolygonLayout;

/// What follows from an outline and its angle, measured from the polygon's position.
struct TurnedOutline {
    /// That of its lanes.
    Vec2 centre;
    Vec2 least;
    Vec2 most;
};
[[nodiscard]] TurnedOutline turned_outline(const Outline& outline, Vec2 axis);

}  // namespace detail

class Polygon {
public:
    /// Of the outline and the holes together.
    static constexpr int max_points = 20'000;
    /// The points of each hole.
    using Holes = std::vector<std::vector<Vec2>>;

    Polygon() = default;
    /// Takes either winding, and drops repeated points and those in a straight line. With no area left, or with a NaN
    /// or infinite point, the polygon is empty. The outline may touch itself, and may go in to a hole and back along
    /// one slit. Throws Error if it crosses itself.
    explicit Polygon(std::span<const Vec2> points) : Polygon(points, {}) {}
    Polygon(std::initializer_list<Vec2> points) : Polygon(points, {}) {}
    /// Cuts holes out of the outline. They may wind either way, and touch it or each other. Throws Error if one reaches
    /// outside it or into another.
    Polygon(std::span<const Vec2> points, const Holes& holes);
    Polygon(std::initializer_list<Vec2> points, const Holes& holes)
        : Polygon(std::span(points.begin(), points.size()), holes) {}

    /// The number of corners of the outline, without those of `holes()`.
    [[nodiscard]] int size() const;
    /// A corner of the outline where it is now. They run clockwise on the screen.
    [[nodiscard]] Vec2 operator[](int index) const;
    /// The holes that it was given, where they are now. They run anticlockwise, and come from left to right as they
    /// were before turning. One that was drawn with a slit stays a part of the outline.
    [[nodiscard]] Holes holes() const;
    /// These three read the same holes without allocating.
    [[nodiscard]] int hole_count() const;
    [[nodiscard]] int hole_size(int hole) const;
    [[nodiscard]] Vec2 hole_corner(int hole, int index) const;
    [[nodiscard]] bool is_convex() const;

    /// Where the origin of its points has been moved to.
    [[nodiscard]] Vec2 position() const { return position_; }
    [[nodiscard]] Angle angle() const { return angle_; }
    /// Returns it turned further about `position()`.
    [[nodiscard]] Polygon turned(Angle by) const {
        const Angle angle = angle_ + by;
        const Vec2 axis = polar(angle);
        Polygon polygon = *this;
        polygon.angle_ = angle;
        polygon.axis_ = axis;
        if (outline_ && !turns_lazily_) polygon.turned_ = detail::turned_outline(*outline_, axis);
        return polygon;
    }

    friend Polygon operator+(Polygon polygon, Vec2 offset) {
        polygon.position_ += offset;
        return polygon;
    }
    friend bool operator==(const Polygon& a, const Polygon& b);
    friend Rect bounds(const Polygon& polygon);

private:
    friend struct detail::PolygonLayout;

    /// Those of the outline and then of the holes, before turning and moving.
    [[nodiscard]] std::span<const Vec2> corners() const;

    /// Null for a small convex polygon round its origin, which holds all of itself. A copy of such a one then has no
    /// count of owners to visit, which can take longer than a whole test.
    std::shared_ptr<const detail::Outline> outline_;
    Vec2 position_;
    Vec2 axis_{1, 0};
    Angle angle_;
    // The rest follows from the outline, and is kept here so that the fast path follows no pointer.
    float lanes_size_ = 0;
    std::uint8_t lane_blocks_ = 0;
    /// How many of `own_corners_` are used.
    std::uint8_t own_size_ = 0;
    bool round_ = false;
    /// Whether it has a few lanes that are centred on its origin. Questions then need nothing but the axis, so
    /// `turned_` is left as it was before turning.
    bool turns_lazily_ = false;
    detail::TurnedOutline turned_;
    detail::EdgeLanes first_lanes_;
    const detail::EdgeLanes* lanes_ = nullptr;
    std::array<Vec2, detail::EdgeLanes::width> own_corners_;
};

[[nodiscard]] bool is_empty(const Polygon& polygon);
[[nodiscard]] Rect bounds(const Polygon& polygon);

}  // namespace upright

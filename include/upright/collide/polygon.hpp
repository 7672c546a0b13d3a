// A polygon, convex or concave. Building one checks and prepares its outline; copies share that work, so moving and
// turning one is cheap and allocates nothing:
//
//     const Polygon ship{{8, 0}, {-6, 5}, {-3, 0}, {-6, -5}};
//     if (overlaps(ship.turned(heading) + place, rock)) ...
#pragma once

#include <initializer_list>
#include <memory>
#include <span>
#include <upright/collide/simple_shapes.hpp>

namespace upright {

namespace detail {

struct Outline;
struct PolygonLayout;

/// A convex polygon of few corners, laid out with one edge for each vector lane.
struct EdgeLanes {
    static constexpr int width = 8;

    /// The first corner. The others are measured from it, which keeps products small and so exact.
    Vec2 anchor;
    /// Edge i runs from corner i to corner i + 1. The corners repeat to fill the arrays.
    std::array<float, width> x{};
    std::array<float, width> y{};
    /// Of length 1, pointing out.
    std::array<float, width> normal_x{};
    std::array<float, width> normal_y{};
    /// No corner is further from the first.
    float reach = 0;
    /// 0 when the polygon does not fit this form.
    int count = 0;
    std::array<float, width> length{};
};

}  // namespace detail

class Polygon {
public:
    static constexpr int max_points = 20'000;

    Polygon() = default;
    /// Takes either winding, and drops repeated points and those in a straight line. With no area left, or with a NaN
    /// or infinite point, the polygon is empty. Throws Error if the outline crosses or touches itself.
    explicit Polygon(std::span<const Vec2> points);
    Polygon(std::initializer_list<Vec2> points) : Polygon(std::span(points.begin(), points.size())) {}

    /// The number of corners.
    [[nodiscard]] int size() const;
    /// A corner where it is now. They run clockwise on the screen.
    [[nodiscard]] Vec2 operator[](int index) const;
    [[nodiscard]] bool is_convex() const;

    /// Where the origin of its points has been moved to.
    [[nodiscard]] Vec2 position() const { return position_; }
    [[nodiscard]] Angle angle() const { return angle_; }
    /// Returns it turned further about `position()`.
    [[nodiscard]] Polygon turned(Angle by) const;

    friend Polygon operator+(Polygon polygon, Vec2 offset) {
        polygon.position_ += offset;
        polygon.lanes_.anchor = polygon.position_ + polygon.first_corner_;
        return polygon;
    }
    friend bool operator==(const Polygon& a, const Polygon& b);
    friend Rect bounds(const Polygon& polygon);

private:
    friend struct detail::PolygonLayout;

    void prepare();

    detail::EdgeLanes lanes_;
    // These three are turned, and measured from the position.
    Vec2 first_corner_;
    Vec2 least_;
    Vec2 most_;
    Vec2 position_;
    Vec2 axis_{1, 0};
    Angle angle_;
    std::shared_ptr<const detail::Outline> outline_;
};

[[nodiscard]] bool is_empty(const Polygon& polygon);
[[nodiscard]] Rect bounds(const Polygon& polygon);

}  // namespace upright

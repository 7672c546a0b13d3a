// A line through a list of points, to walk along by distance. Walkers share one path, and each keeps only a number.
//
//     MeasuredPath road{{{0, 40}, {200, 40}, {200, 160}}};
//
//     enemy.walked += speed;
//     if (enemy.walked >= road.length()) lose_a_life();
//     canvas.draw("enemy", road.at(enemy.walked), {.centered = true, .rotation =
//     angle_of(road.heading(enemy.walked))});
#pragma once

#include <cstdint>
#include <upright/math/vec.hpp>
#include <vector>

namespace upright {

/// What a walker does beyond the last point.
enum class PathEnd : std::uint8_t {
    stop,
    loop,            ///< It goes on to the first point, and round again.
    back_and_forth,  ///< It turns round at each end.
};

class MeasuredPath {
public:
    MeasuredPath() = default;
    /// Throws Error if a point is not finite.
    explicit MeasuredPath(std::vector<Vec2> points, PathEnd end = PathEnd::stop);

    /// The distance from the first point to the last, and on to the first again in a loop.
    [[nodiscard]] float length() const { return distances_.empty() ? 0 : distances_.back(); }
    /// The point at that distance along it. A path with no points gives 0, 0.
    [[nodiscard]] Vec2 at(float distance) const;
    /// The direction of travel there, of length 1. It is zero if the path has no length.
    [[nodiscard]] Vec2 heading(float distance) const;
    /// The distance along it at which it comes nearest to a point.
    [[nodiscard]] float nearest(Vec2 point) const;
    /// The points, without any that repeats the one before it. A loop has its first point at the end too.
    [[nodiscard]] const std::vector<Vec2>& points() const { return points_; }

private:
    struct Place {
        /// The segment runs from this point to the next.
        std::size_t segment = 0;
        float part = 0;
        bool returning = false;
    };

    [[nodiscard]] Place place_at(float distance) const;

    std::vector<Vec2> points_;
    /// How far along each point lies.
    std::vector<float> distances_;
    PathEnd end_ = PathEnd::stop;
};

}  // namespace upright

// Finds the point nearest the origin that lies outside a growing set of obstacles. Each obstacle is the Minkowski
// difference of two pieces, so that point is the shortest move that parts all those pairs.
//
// The point is on the outline of some obstacle. So the sides and arcs of the outlines wait in a queue, nearest first,
// and one whose nearest point is covered loses the stretch that is covered.
#pragma once

#include <vector>

#include "collide/convex.hpp"
#include "collide/effort.hpp"

namespace upright::detail {

class Frontier {
public:
    /// Forgets all obstacles. A point counts as covered when it is deeper than `tolerance`, so a gap that just fits
    /// stays open.
    void reset(double tolerance);
    /// The pieces are to part by `margin`. The first two must overlap.
    void add(const Convex& fixed, const Convex& mover, double margin);
    /// Of equals, the one with the least bearing. It is empty when the effort runs out.
    [[nodiscard]] std::optional<Point> nearest_open_point(Effort& effort);

private:
    struct Side {
        Point start;
        /// Of length 1.
        Point along;
        double length = 0;

        [[nodiscard]] Point normal() const { return {along.y, 0 - along.x}; }
    };
    struct Obstacle {
        Extent box;
        /// It covers nothing further from the origin.
        double reach = 0;
        double radius = 0;
        int first_side = 0;
        int sides = 0;
    };
    /// A part of a side, moved out by the radius, or of the arc round its start.
    struct Stretch {
        int side = 0;
        bool is_arc = false;
        double radius = 0;
        /// Lengths along the side, or bearings.
        double from = 0;
        double to = 0;
        double nearest_at = 0;
        Point nearest;
    };
    struct Waiting {
        double distance_squared = 0;
        int stretch = 0;
    };

    void add_arc(int side, double radius, Point from, Point to);
    void enqueue(Stretch stretch);
    [[nodiscard]] bool comes_after(Waiting a, Waiting b) const;
    [[nodiscard]] Point point_at(const Stretch& stretch, double place) const;
    [[nodiscard]] std::span<const Side> sides_of(const Obstacle& obstacle) const;
    [[nodiscard]] bool covers(const Obstacle& obstacle, Point point) const;
    [[nodiscard]] const Obstacle* obstacle_over(Point point, Effort& effort);
    template <class Visit>
    void for_each_crossing(const Stretch& stretch, const Obstacle& obstacle, Visit visit) const;
    void cut(Stretch stretch, const Obstacle& obstacle);

    double tolerance_ = 0;
    /// The disc within the last answer, which is all covered. It stands in for the obstacles inside it.
    Obstacle searched_;
    std::vector<Side> sides_;
    std::vector<Obstacle> obstacles_;
    std::vector<Stretch> stretches_;
    std::vector<Waiting> queue_;
};

}  // namespace upright::detail

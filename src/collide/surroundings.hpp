// What lies around a character in one tick, as obstacles to its anchor.
//
// A body's place is kept in floats, so it is never exactly on a slope, and two floors that should be level may not be.
// So a move counts as hitting an obstacle only if it would go deeper than `tolerance`, though it then stops at the true
// surface. That is why no seam catches a body.
#pragma once

#include <upright/collide/character_mover.hpp>

#include "collide/obstacle.hpp"

namespace upright::detail {

/// A mover's settings, checked.
struct Gait {
    Point up;
    /// A quarter turn clockwise from `up`.
    Point side;
    /// The least that a floor's normal has of `up`, and how far such a floor can fall for each pixel sideways.
    double level = 0;
    double steepness = 0;
    double step = 0;
    double slip = 0;

    explicit Gait(const CharacterMover& mover);

    [[nodiscard]] bool is_level(Point normal) const { return dot(normal, up) >= level; }
    [[nodiscard]] bool is_overhead(Point normal) const { return is_level(-normal); }
};

/// What a move met.
struct Bump {
    /// The part of the move that is free. It is a little below 0 if the body should back off.
    double time = 1;
    /// When the move would be deeper than the tolerance, by which the first of several is chosen.
    double order = 1;
    Point normal;
    /// The ends of the face, which are the same for a rounded corner.
    Point start;
    Point end;
    /// The radius of a rounded corner, or 0.
    double curve = 0;
    /// How far a round body that rests on a corner reaches below it.
    double sunk = 0;
    /// How far the obstacle reaches to the left and right, if it is overhead.
    Interval shadow;
    bool is_floor = false;

    Solid solid;
    Point motion;
    bool one_way = false;
};

/// What a move can meet. `solids` leaves out the one-way platforms.
enum class Meets { all, solids, floors };

class Surroundings {
public:
    /// The part of the tick that is still to pass. Each solid is that part of its motion short of its place.
    double lag = 1;

    /// `speed` is about how far the body will go.
    Surroundings(ShapeView body, const Convex& piece, const Solids& solids, const Gait& gait, double speed);

    [[nodiscard]] double tolerance() const { return tolerance_; }
    /// Whether any solid that has been near moves.
    [[nodiscard]] bool is_moving() const { return moving_; }

    /// The first thing that a move meets, while `elapsed` of the tick passes.
    [[nodiscard]] std::optional<Bump> cast(Point from, Point motion, double elapsed = 0, Meets meets = Meets::all);
    /// The gap to the nearest obstacle that is not one-way, if there is one within a few roundings.
    [[nodiscard]] Gap nearest(Point place);
    [[nodiscard]] bool has_room(Point place) { return nearest(place).distance >= -tolerance_ / 2; }
    /// Whether the body is free of every solid after moving by that much.
    [[nodiscard]] bool fits(Vec2 offset);
    /// The offset that takes the body as near to a place as floats can without overlapping a solid.
    [[nodiscard]] Vec2 offset_to(Point place);
    /// The same, whatever is there.
    [[nodiscard]] Vec2 rounded_offset(Point place) const;

private:
    void cover(Point from, Point motion);
    void gather(Probe probe);
    [[nodiscard]] std::optional<Bump> meet(const Obstacle& obstacle, Point from, Point motion, double elapsed) const;
    [[nodiscard]] Bump bump_of(const Obstacle& obstacle, Gap gap, Point from, Point motion) const;
    [[nodiscard]] bool is_covered(const Obstacle& obstacle, const Face& face, Point point) const;
    [[nodiscard]] bool is_stair(const Bump& bump, Point place, double lag_then) const;
    [[nodiscard]] bool is_passing(const Obstacle& platform, const Gap& gap, Point place) const;
    [[nodiscard]] double tolerance_at(Point place) const;
    [[nodiscard]] Vec2 offset_in_tight_spot(Point place);

    ShapeView body_;
    Point anchor_;
    /// These two are measured from the anchor.
    Convex piece_;
    Extent box_;
    const Solids& solids_;
    const Gait& gait_;
    double margin_;
    double tolerance_;

    /// The obstacles are all that the anchor can meet within this.
    Extent region_;
    std::vector<Obstacle>& obstacles_;
    bool moving_ = false;
};

}  // namespace upright::detail

// The places where a convex body would overlap one convex piece of a solid. They form a convex polygon, which may have
// rounded corners, so the character mover needs only to move a point among such polygons.
#pragma once

#include <vector>

#include "collide/solids.hpp"

namespace upright::detail {

struct Face {
    Point start;
    /// Of length 1, pointing out. It is zero for the one face of a circle.
    Point normal;
    double length = 0;
    /// It comes from a side of the solid, and not only from a side of the body that meets a corner.
    bool of_solid = false;

    [[nodiscard]] Point along() const { return {-normal.y, normal.x}; }
};

/// Where a point stands from a face or a rounded corner.
struct Gap {
    /// Negative inside.
    double distance = endless;
    Point normal;
    const Face* face = nullptr;
    /// It is the rounded corner at the start of `face`.
    bool rounded = false;
};

/// Where a line goes in.
struct Crossing {
    double time = endless;
    const Face* face = nullptr;
    bool rounded = false;
    /// It is so near a corner that a flat face which is met at the same time should be believed first.
    bool doubtful = false;
    /// At a sharp corner, the face on its other side.
    const Face* other = nullptr;
};

struct Obstacle {
    /// Clockwise.
    std::span<const Face> faces;
    double radius = 0;
    Extent box;

    Solid solid;
    /// How far the solid moves in this tick. The faces are where it ends.
    Point motion;
    bool one_way = false;
    /// The one-way pieces of a solid that share this number make up one platform.
    int group = 0;

    [[nodiscard]] Gap gap(Point point) const;
    /// When an endless line first goes deeper than `depth`. That may be in the past.
    [[nodiscard]] Crossing crossing(Point from, Point motion, double depth) const;
    /// How far it reaches in a direction.
    [[nodiscard]] double reach(Point direction) const;
};

/// Appends the faces of the obstacle that a piece makes for a body, whose corners are measured from its anchor.
void add_faces(const Convex& piece, const Convex& body, std::vector<Face>& faces);

/// When an endless line enters a circle, or `endless`.
[[nodiscard]] double time_to_circle(Point from, Point motion, Point center, double radius);

}  // namespace upright::detail

// Every shape is a union of convex pieces: itself, the triangles of a concave polygon, or the runs of solid cells in
// the rows of a mask or tile grid. These functions find the pieces that a question needs. No shape may be empty.
#pragma once

#include <upright/collide/contact.hpp>
#include <upright/collide/function_ref.hpp>
#include <upright/collide/shape.hpp>
#include <upright/collide/sweep.hpp>

#include "collide/convex.hpp"
#include "collide/effort.hpp"
#include "collide/general.hpp"

namespace upright::detail {

struct Interval {
    double first = 0;
    double last = 0;
};

/// The place to look in: a box that moves.
struct Probe {
    Extent box;
    Point motion;
    /// Also gives pieces that cover the seams between cells, so that a sharp corner finds a flat surface there.
    bool seams = false;
    /// If set, the time of the earliest hit so far, after which there is no need to look.
    const double* deadline = nullptr;
    /// If set, the search counts its steps there, and ends as if it had found something when they are spent.
    Effort* effort = nullptr;
    /// If set, the box stands for this piece, and what lies further than `margin` from the piece may be left out.
    const Convex* piece = nullptr;
    double margin = 0;

    [[nodiscard]] double until() const { return deadline ? *deadline + 1e-9 : 1; }
    /// When it touches the other box. `first > last` for never.
    [[nodiscard]] Interval times_at(const Extent& other) const {
        Interval times{0, until()};
        const auto clip = [&](double to_enter, double to_leave, double speed) {
            if (speed == 0) {
                if (to_enter > 0 || to_leave < 0) times.last = -1;
                return;
            }
            constexpr double spare = 1e-12;
            times.first = std::max(times.first, (speed > 0 ? to_enter : to_leave) / speed - spare);
            times.last = std::min(times.last, (speed > 0 ? to_leave : to_enter) / speed + spare);
        };
        clip(other.least.x - box.most.x, other.most.x - box.least.x, motion.x);
        clip(other.least.y - box.most.y, other.most.y - box.least.y, motion.y);
        return times;
    }
    [[nodiscard]] bool reaches(const Extent& other) const {
        const Interval times = times_at(other);
        return times.first <= times.last;
    }
};

/// A little more than the shape's bounds, so as to hold it whatever the rounding.
[[nodiscard]] Extent extent_of(ShapeView shape);
/// The shape as one piece, if it is convex.
[[nodiscard]] std::optional<Convex> as_convex(ShapeView shape);
/// Whether it is a point or a segment.
[[nodiscard]] inline bool is_thin(ShapeView shape) { return shape.as<Vec2>() || shape.as<Segment>(); }
/// A probe that stands still and covers a piece; closely so for a long, slanting one.
[[nodiscard]] Probe probe_over(const Convex& piece);

/// Calls `visit` with at least those pieces that the probe reaches, until it returns true.
bool any_piece(ShapeView shape, const Probe& probe, FunctionRef<bool(const Convex&)> visit);

struct Path {
    /// Added to the mover before it starts.
    Point offset;
    Point motion;
    bool seams = false;
    const double* deadline = nullptr;
    Effort* effort = nullptr;
    /// Pieces this far apart count as meeting.
    double margin = 0;
    /// If set, only pieces that reach into this box are wanted. There must be no motion.
    const Extent* window = nullptr;
};
using PairVisitor = FunctionRef<bool(const Convex& fixed, const Convex& mover)>;

/// The same for the pairs of pieces that may meet on the mover's path. The mover's come without the offset.
bool any_pair(ShapeView fixed, ShapeView mover, const Path& path, PairVisitor visit);

/// The first impact, if it is before `first`. The shapes must not overlap by more than rounding. `hand` is as `entry`
/// has it.
void find_impact(ShapeView fixed, ShapeView mover, Point offset, Point motion, Impact& first, int hand = 1);

/// Calls its second argument with at least those solids that the probe reaches. They must outlive the search.
using SolidsNear = FunctionRef<void(const Probe&, FunctionRef<void(ShapeView)>)>;
struct Fit {
    /// The room to leave between the body and the solids.
    double margin = 0;
    /// A Rect's right and bottom are rounded, so its size changes a little as it moves. It fits a gap by its stated
    /// size, unless this is set.
    bool as_rounded = false;
};
/// The shortest move that frees a body from all solids. Where that would take too many steps to find, it is the
/// shortest free move that a rougher search finds.
[[nodiscard]] Push escape(ShapeView body, SolidsNear solids, Fit fit = {});

}  // namespace upright::detail

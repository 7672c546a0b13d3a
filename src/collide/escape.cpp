// The shortest way out of many pieces. Only a few of their pairs matter, so those are found as they are needed: take
// the shortest move that parts the pairs known so far, and if another pair overlaps after it, add that pair and repeat.
#include "collide/cell_search.hpp"
#include "collide/frontier.hpp"
#include "collide/rough_escape.hpp"

namespace upright::detail {
namespace {

// Each stage may take a few milliseconds.
constexpr std::int64_t cell_steps = 3'000'000;
constexpr std::int64_t exact_steps = 2'000'000;
constexpr std::int64_t rough_steps = 2'000'000;
/// Between long, interlocked outlines, one look for an overlap is dear, but a slight overlap needs few. So the exact
/// search has more steps for its first rounds.
constexpr std::int64_t early_steps = 8'000'000;
constexpr int early_rounds = 4;
constexpr int steps_per_look = 100;
constexpr int steps_per_pair = 20;
constexpr int steps_per_corner = 6;
constexpr int steps_per_side = 60;

/// With more pairs than this near each other, looking at all of them for the deepest no longer pays.
constexpr int crowd = 48;
constexpr int pairs_in_a_crowd = 6;

/// Two pieces that overlap after some move.
struct Obstacle {
    ShapeView solid;
    Convex fixed;
    Convex mover;
    Push push;
    /// How far apart they must be.
    double margin = 0;
};

class Escape {
public:
    Escape(ShapeView body, SolidsNear solids, Fit fit)
        : body_(body), solids_(solids), margin_(fit.margin), box_(extent_of(body)) {
        if (const auto* rect = body.as<Rect>(); rect && !fit.as_rounded)
            stated_rect_ = Convex::of({rect->corner(), Point(rect->corner()) + rect->size()});
        double scale = box_.magnitude();
        solids_({box_.grown(margin_)}, [&](ShapeView solid) { scale = std::max(scale, extent_of(solid).magnitude()); });
        tolerance_ = scale * 0x1p-46;
        hair_ = 16 * tolerance_;
        // Rounding may let a Rect into a gap that is a float too tight, so that is worth a try.
        if (stated_rect_ && margin_ == 0) tolerance_ += rounding_error(box_.magnitude()) / 4;
    }

    Push run() {
        const std::optional<Obstacle> first = obstacle_at({});
        if (!first && !effort_.is_spent()) return touch_;
        std::optional<Point> move;
        if (first) {
            // No way out is shorter than that of one pair, and often that is all it takes.
            reached_ = first->push.normal * (first->push.depth + first->margin);
            const std::optional<Obstacle> second = obstacle_at(reached_);
            if (!second && !effort_.is_spent()) return {first->push.normal, first->push.depth + margin_};
            move = cell_move(first->solid);
            if (!move) move = exact_move(*first, second);
        }
        if (!move) move = rough_move();
        return {unit(*move), length_of(*move) - hair_used_};
    }

private:
    std::optional<Point> cell_move(ShapeView solid) {
        const std::optional<Lattice> fixed = lattice_of(solid);
        const std::optional<Lattice> mover = lattice_of(body_);
        if (!fixed || !mover) return std::nullopt;
        Effort effort{cell_steps};
        const std::optional<Point> move = shortest_cell_move(*fixed, *mover, margin_, effort);
        // What is too much for this search is mostly too much for the next.
        if (effort.is_spent()) effort_.spend(exact_steps - exact_steps / 8);
        if (!move || *move == Point{}) return std::nullopt;
        // The body may have come out into another solid.
        bool is_free = true;
        solids_({box_.grown(margin_) + *move}, [&](ShapeView other) {
            const std::optional<Lattice> lattice = lattice_of(other);
            if (lattice && &lattice->cells == &fixed->cells) return;
            std::optional<Obstacle> found;
            search(other, {.offset = *move}, found);
            is_free = is_free && !found;
        });
        return is_free && !effort_.is_spent() ? move : std::nullopt;
    }

    std::optional<Point> exact_move(const Obstacle& first, const std::optional<Obstacle>& second) {
        static thread_local Frontier frontier;
        frontier.reset(tolerance_);
        const auto add = [&](const Obstacle& obstacle) {
            effort_.spend(std::int64_t{steps_per_side} * (obstacle.fixed.count + obstacle.mover.count));
            frontier.add(grown(obstacle.solid, obstacle.fixed), grown(body_, obstacle.mover), obstacle.margin);
            if (obstacle.margin > margin_) hair_used_ = hair_;
        };
        add(first);
        std::optional<Obstacle> obstacle = second;
        for (int round = 0; obstacle; ++round) {
            if (round == early_rounds) effort_.spend(early_steps);
            add(*obstacle);
            const std::optional<Point> open = frontier.nearest_open_point(effort_);
            if (!open) return std::nullopt;
            reached_ = *open;
            obstacle = obstacle_at(reached_);
        }
        return effort_.is_spent() ? std::nullopt : std::optional(reached_);
    }

    Point rough_move() {
        hair_used_ = 0;
        Effort total{rough_steps};
        const auto is_free = [&](Point move) {
            // One hard place must not take all the effort. It counts as blocked.
            const std::int64_t allowed = std::max<std::int64_t>(total.steps_left / 4, rough_steps / 256);
            Effort effort{allowed};
            const bool blocked = is_blocked(move, effort);
            total.spend(allowed - effort.steps_left);
            return !blocked;
        };
        Extent solids;
        solids_({box_}, [&](ShapeView solid) { solids.include(extent_of(solid).center()); });
        const std::array likely{solids.is_empty() ? reached_ : box_.center() - solids.center(), reached_};
        return rough_escape(std::max(length_of(reached_), rounding_error(box_.magnitude()) + hair_), likely, is_free,
                            total);
    }

    /// Also true if the effort runs out.
    [[nodiscard]] bool is_blocked(Point move, Effort& effort) const {
        bool blocked = false;
        effort.spend(steps_per_look);
        solids_({box_.grown(margin_) + move}, [&](ShapeView solid) {
            blocked =
                blocked || any_pair(solid, body_, {.offset = move, .effort = &effort, .margin = margin_},
                                    [&](const Convex& fixed, const Convex& piece) {
                                        effort.spend(std::int64_t{steps_per_corner} * (fixed.count + piece.count));
                                        Convex mover = moved(piece, move);
                                        mover.radius += margin_;
                                        return effort.is_spent() || overlap(fixed, mover);
                                    });
        });
        return blocked;
    }

    /// One large block of cells does the work of all the runs in it.
    Convex grown(ShapeView owner, const Convex& piece) {
        const std::optional<Lattice> lattice = lattice_of(owner);
        return lattice ? grown_block(*lattice, piece, 2 * length_of(reached_), effort_) : piece;
    }

    /// A pair that overlaps after a move, the deeper the better. Finding none means nothing once the effort is spent.
    std::optional<Obstacle> obstacle_at(Point move) {
        std::optional<Obstacle> deepest;
        const Extent box = box_.grown(margin_) + move;
        solids_({box}, [&](ShapeView solid) {
            if (!is_crowded_) {
                is_crowded_ = !search(solid, {.offset = move}, deepest, crowd);
                if (!is_crowded_) return;
            }
            // The deepest pairs tend to be in the middle of the overlap, so the search starts small there.
            const Extent shared = extent_of(solid).grown(margin_).within(box);
            const double size = std::max(shared.most.x - shared.least.x, shared.most.y - shared.least.y);
            std::optional<Obstacle> found;
            for (double part = 0x1p-7; part < 0.5 && !found; part *= 4) {
                const Extent window = Extent{shared.center(), shared.center()}.grown(size * part);
                search(solid, {.offset = move, .window = &window}, found, pairs_in_a_crowd);
            }
            if (!found && !deepest) search(solid, {.offset = move}, found, pairs_in_a_crowd);
            if (found && (!deepest || found->push.depth > deepest->push.depth)) deepest = found;
        });
        return deepest;
    }

    /// Keeps the deepest obstacle among one solid's pieces. Gives up, and returns false, that many pairs after the
    /// first.
    bool search(ShapeView solid, Path path, std::optional<Obstacle>& deepest, int pairs = 1) {
        path.effort = &effort_;
        path.margin = margin_ + hair_ + (stated_rect_ ? rounding_error(box_.magnitude()) : 0);
        return !any_pair(solid, body_, path, [&](const Convex& fixed, const Convex& piece) {
            const Convex& mover = stated_rect_ ? *stated_rect_ : piece;
            effort_.spend(steps_per_pair + std::int64_t{steps_per_corner} * (fixed.count + mover.count));
            const Push push = shortest_push(fixed, moved(mover, path.offset));
            const double margin = fixed.thin() || mover.thin() ? margin_ + hair_ : margin_;
            if (path.offset == Point{} && push.depth > touch_depth_) {
                touch_depth_ = push.depth;
                touch_ = {push.normal, std::max(0.0, push.depth)};
            }
            if (push.depth + margin > 2 * tolerance_ && (!deepest || push.depth > deepest->push.depth))
                deepest = {solid, fixed, mover, push, margin};
            if (deepest) --pairs;
            return pairs == 0 || effort_.is_spent();
        });
    }

    ShapeView body_;
    SolidsNear solids_;
    double margin_;
    Extent box_;
    std::optional<Convex> stated_rect_;
    /// An overlap of no more than this is put down to rounding.
    double tolerance_ = 0;
    /// A gap that just fits is a way out, but for a thin piece it is a seam. This much room closes it.
    double hair_ = 0;
    Effort effort_{exact_steps + early_steps};
    /// No shorter move is free.
    Point reached_;
    double hair_used_ = 0;
    bool is_crowded_ = false;
    /// The answer if nothing overlaps by more than the tolerance.
    Push touch_{{0, -1}};
    double touch_depth_ = -endless;
};

}  // namespace

Push escape(ShapeView body, SolidsNear solids, Fit fit) { return Escape(body, solids, fit).run(); }

}  // namespace upright::detail

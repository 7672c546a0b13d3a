// Pairs up the pieces of two shapes. Each piece of the outer shape looks for its partners in the inner one, and whole
// regions of the outer shape are passed over when nothing of the inner one is near them.
#include "collide/cell_search.hpp"
#include "collide/layouts.hpp"
#include "collide/triangle_search.hpp"

namespace upright::detail {
namespace {

using PieceVisitor = FunctionRef<bool(const Convex&)>;

constexpr int steps_per_search = 30;
/// A region of no more cells than this across is not split.
constexpr int small_region = 16;

class Pairing {
public:
    /// The path is that of the outer shape. The window is where the inner shape sees it.
    Pairing(ShapeView outer, ShapeView inner, const Path& path, PairVisitor visit)
        : outer_(outer), inner_(inner), path_(path), visit_(visit) {}

    [[nodiscard]] bool any_partner(const Convex& piece) const {
        return any_near(piece, [&](const Convex& other) { return visit_(other, piece); });
    }

    [[nodiscard]] bool any() const {
        Extent around = extent_of(inner_).grown(path_.margin);
        if (path_.window) around = around.within(*path_.window);
        if (around.is_empty()) return false;
        const Probe probe{around + -path_.offset, -path_.motion, false, path_.deadline, path_.effort};
        const auto with_partners = [&](const Convex& piece) { return any_partner(piece); };
        if (const auto* polygon = outer_.as<Polygon>()) {
            const auto is_near = [&](const Convex& box) { return has_partner(box); };
            const PieceVisitor may_matter = is_near;
            return TriangleSearch(*polygon, probe).any(with_partners, &may_matter);
        }
        if (!path_.deadline) return any_piece(outer_, probe, with_partners);
        const Lattice lattice = *lattice_of(outer_);
        return any_in_region(lattice, probe, {0, lattice.columns.cells}, {0, lattice.rows.cells});
    }

private:
    [[nodiscard]] bool any_near(const Convex& unmoved, PieceVisitor visit) const {
        const Convex piece = moved(unmoved, path_.offset);
        const bool is_still = path_.motion == Point{};
        Probe probe = is_still && !path_.window ? probe_over(piece) : Probe{piece.extent(), path_.motion};
        probe.box = probe.box.grown(path_.margin);
        if (path_.window) probe.box = probe.box.within(*path_.window);
        if (probe.box.is_empty()) return false;
        probe.seams = path_.seams;
        probe.deadline = is_still ? nullptr : path_.deadline;
        probe.effort = path_.effort;
        if (probe.motion == path_.motion) probe.piece = &piece;
        probe.margin = path_.margin;
        if (path_.effort) path_.effort->spend(steps_per_search);
        const auto* polygon = inner_.as<Polygon>();
        return polygon ? TriangleSearch(*polygon, probe).any(visit) : any_piece(inner_, probe, visit);
    }

    [[nodiscard]] bool has_partner(const Convex& piece) const {
        return any_near(piece, [](const Convex&) { return true; });
    }

    /// The front of a moving lattice comes first, since its hits rule out the rest.
    [[nodiscard]] bool any_in_region(const Lattice& lattice, const Probe& probe, Run across, Run down) const {
        const Extent region = lattice.extent(across, down);
        if (!probe.reaches(region)) return false;
        const bool is_wide = across.end - across.first > down.end - down.first;
        const Run longer = is_wide ? across : down;
        if (longer.end - longer.first <= small_region) {
            return has_partner(Convex::of(region)) &&
                   lattice.any_piece({region}, [&](const Convex& piece) { return any_partner(piece); });
        }
        if (!has_partner(Convex::of(region)) || !lattice.any_piece({region}, [](const Convex&) { return true; }))
            return false;
        const int middle = (longer.first + longer.end) / 2;
        std::array halves{Run{longer.first, middle}, Run{middle, longer.end}};
        if ((is_wide ? path_.motion.x : path_.motion.y) > 0) std::swap(halves[0], halves[1]);
        return std::ranges::any_of(halves, [&](Run half) {
            return any_in_region(lattice, probe, is_wide ? half : across, is_wide ? down : half);
        });
    }

    ShapeView outer_;
    ShapeView inner_;
    const Path& path_;
    PairVisitor visit_;
};

/// The shape with the larger pieces has fewer in the overlap, and makes the better outer one.
double coarseness_of(ShapeView shape) {
    if (const auto* grid = shape.as<TileGrid>()) return double{grid->tile_size.x} * grid->tile_size.y;
    return shape.as<Mask>() ? 1 : endless;
}

bool has_many_corners(ShapeView shape) {
    const auto* polygon = shape.as<Polygon>();
    const Outline* outline = polygon ? PolygonLayout::outline(*polygon) : nullptr;
    return outline && !outline->turned_boxes.empty();
}

}  // namespace

std::optional<Lattice> lattice_of(ShapeView shape) {
    if (const auto* mask = shape.as<Mask>()) return Lattice(*mask);
    if (const auto* grid = shape.as<TileGrid>()) return Lattice(*grid);
    return std::nullopt;
}

bool any_pair(ShapeView fixed, ShapeView mover, const Path& path, PairVisitor visit) {
    std::optional<Convex> mover_piece = as_convex(mover);
    std::optional<Convex> fixed_piece = as_convex(fixed);
    if (mover_piece && fixed_piece) return visit(*fixed_piece, *mover_piece);
    // Each of many pieces would have to go round all the corners of a convex polygon, so its triangles stand in.
    if (has_many_corners(mover)) mover_piece.reset();
    if (has_many_corners(fixed)) fixed_piece.reset();
    if (mover_piece) return Pairing(mover, fixed, path, visit).any_partner(*mover_piece);
    if (!fixed_piece && coarseness_of(mover) >= coarseness_of(fixed)) return Pairing(mover, fixed, path, visit).any();

    Path reversed = path;
    reversed.offset = -path.offset;
    reversed.motion = -path.motion;
    const Extent window = path.window ? *path.window + -path.offset : Extent{};
    if (path.window) reversed.window = &window;
    const auto visit_reversed = [&](const Convex& inner, const Convex& outer) { return visit(outer, inner); };
    const Pairing pairing(/*outer=*/fixed, /*inner=*/mover, reversed, visit_reversed);
    return fixed_piece ? pairing.any_partner(*fixed_piece) : pairing.any();
}

}  // namespace upright::detail

#include "collide/one_way.hpp"

#include "collide/lattice.hpp"

namespace upright::detail {
namespace {

constexpr double diagonal_lead = 1e-6;

/// Whether the piece has a side that faces this way.
bool has_side(const Convex& piece, Point normal) {
    for (int i = 0; piece.count > 1 && i < piece.count; ++i) {
        const Point edge = unit(piece[(i + 1) % piece.count] - piece[i]);
        if (std::abs(dot(edge, normal)) < diagonal_lead && cross(normal, edge) > 0) return true;
    }
    return false;
}

class Landing {
public:
    Landing(ShapeView fixed, bool all_one_way, ShapeView mover, Point motion)
        : fixed_(fixed),
          mover_(mover),
          all_one_way_(all_one_way),
          motion_(motion),
          box_(extent_of(mover)),
          error_(rounding_error(box_.magnitude() + std::abs(motion.x) + std::abs(motion.y))) {}

    void find(Impact& first) const {
        // Rounding may have left the mover just under the surface, so it starts a little higher.
        const Point lift{0, -2 * error_};
        const Probe probe{box_.grown(2 * error_), motion_, false, &first.time};
        any_platform(fixed_, all_one_way_, probe, [&](const Convex& platform, int group) {
            return any_piece(mover_, {platform.extent().grown(2 * error_), -motion_}, [&](Convex piece) {
                piece.origin = piece.origin + lift;
                const std::optional<Impact> impact = landing(platform, piece, lift.y);
                if (impact && impact->before(first) && !is_passing(platform, group, *impact)) first = *impact;
                return false;
            });
        });
    }

private:
    [[nodiscard]] std::optional<Impact> landing(const Convex& platform, const Convex& piece, double lift) const {
        std::optional<Impact> impact = entry(platform, piece, motion_);
        if (!impact || impact->time < 0) return std::nullopt;
        if (-impact->normal.y + diagonal_lead < std::abs(impact->normal.x)) return std::nullopt;
        // The time is that of the mover at its true height.
        impact->time = std::max(0.0, impact->time + lift * impact->normal.y / dot(motion_, impact->normal));
        return impact;
    }

    /// A mover that is part of the way through a platform must not land on a line within it, nor on a corner where two
    /// tiles of a slope join.
    [[nodiscard]] bool is_passing(const Convex& platform, int group, const Impact& impact) const {
        const Point offset = motion_ * impact.time + impact.normal * (2 * error_);
        const bool on_corner = !has_side(platform, impact.normal);
        return any_platform(fixed_, all_one_way_, {box_ + offset}, [&](const Convex& other, int other_group) {
            if (other_group != group && !on_corner) return false;
            return any_piece(mover_, {other.extent() + -offset}, [&](Convex piece) {
                piece.origin = piece.origin + offset;
                return overlap(other, piece);
            });
        });
    }

    ShapeView fixed_;
    ShapeView mover_;
    bool all_one_way_;
    Point motion_;
    Extent box_;
    double error_;
};

bool may_have_platforms(ShapeView shape) {
    const auto* grid = shape.as<TileGrid>();
    const ShapedTiles* shapes = grid ? Lattice(*grid).shapes : nullptr;
    return shapes && shapes->may_have_platforms();
}

}  // namespace

bool any_platform(ShapeView solid, bool all_one_way, const Probe& probe,
                  FunctionRef<bool(const Convex&, int group)> visit) {
    if (all_one_way && any_piece(solid, probe, [&](const Convex& piece) { return visit(piece, -1); })) return true;
    const auto* grid = solid.as<TileGrid>();
    return grid && Lattice(*grid).any_platform(probe, [&](const Convex& piece, Cell tile) {
        return visit(piece, tile.y * Mask::max_side + tile.x);
    });
}

void find_landing(ShapeView fixed, bool all_one_way, ShapeView mover, Point motion, Impact& first) {
    if (all_one_way || may_have_platforms(fixed)) Landing(fixed, all_one_way, mover, motion).find(first);
}

void find_tile_landing(ShapeView fixed, ShapeView mover, Point motion, Impact& first) {
    find_landing(fixed, false, mover, motion, first);
    if (!may_have_platforms(mover)) return;
    Impact lifted{first.time, -first.normal, first.corner};
    find_landing(/*fixed=*/mover, false, /*mover=*/fixed, -motion, lifted);
    first = {lifted.time, Point{} - lifted.normal, lifted.corner};
}

}  // namespace upright::detail

// The solid part of one tile of a TileGrid. It is measured in tiles, from (0, 0) at the top left to (1, 1), so one
// shape serves every size of tile:
//
//     const TileShape ramp = TileShape::slope(0, 1);
//     walls.set({4, 9}, ramp);
//     walls.set({5, 9}, ramp.flipped_x());
//     walls.set({8, 6}, TileShape::whole().one_way());
//
// Making a shape allocates, and copying one does not.
#pragma once

#include <memory>
#include <span>
#include <upright/collide/polygon.hpp>
#include <vector>

namespace upright {

namespace detail {

/// A triangle or a convex quadrilateral, clockwise from its least corner.
struct TilePart {
    std::array<Vec2, 4> corners;
    int count = 0;
    bool one_way = false;

    friend bool operator==(const TilePart&, const TilePart&) = default;
};

}  // namespace detail

class TileShape {
public:
    /// A shape is kept as triangles and quadrilaterals, and Error is thrown if it needs more than this.
    static constexpr int max_parts = 64;

    /// A clear tile.
    TileShape() = default;
    /// Part of a tile: `TileShape(Rect{0, 0.5, 1, 0.5})` is the lower half. Throws Error if it leaves the tile.
    explicit TileShape(Rect part);
    /// The polygon may be concave. Throws Error if it leaves the tile.
    explicit TileShape(const Polygon& part);

    [[nodiscard]] static TileShape whole();
    /// Ground with these heights, from 0 to 1, at the tile's left and right sides. `slope(0, 1)` rises at 45 degrees,
    /// and `slope(0, 0.5)` followed by `slope(0.5, 1)` half as fast. `flipped_y` makes a ceiling of it.
    [[nodiscard]] static TileShape slope(float left, float right);

    /// Returns it mirrored from left to right.
    [[nodiscard]] TileShape flipped_x() const;
    /// Returns it upside down.
    [[nodiscard]] TileShape flipped_y() const;
    /// Returns it with x and y exchanged. Together with the flips, this makes every quarter turn.
    [[nodiscard]] TileShape transposed() const;
    /// Returns it as a platform, which stops only what comes down on it. It has no inside, so nothing overlaps it.
    [[nodiscard]] TileShape one_way() const;

    [[nodiscard]] bool is_clear() const { return !parts_; }
    /// Whether it is the plain, solid square.
    [[nodiscard]] bool is_whole() const;
    /// The convex parts that it is kept as, for drawing it. Each has `count` `corners`, and may be `one_way`.
    [[nodiscard]] std::span<const detail::TilePart> parts() const {
        return parts_ ? std::span(*parts_) : std::span<const detail::TilePart>();
    }

    /// Both shapes in one tile. They may overlap.
    friend TileShape operator|(const TileShape& a, const TileShape& b);
    friend bool operator==(const TileShape& a, const TileShape& b);

private:
    void assign(std::vector<detail::TilePart> parts);
    [[nodiscard]] TileShape mirrored(Vec2 (*mirror)(Vec2)) const;

    std::shared_ptr<const std::vector<detail::TilePart>> parts_;
};

}  // namespace upright

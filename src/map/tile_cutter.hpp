// Cuts outlines along the lines of a grid, into the shapes of its tiles.
#pragma once

#include <map>
#include <upright/collide/tile_shape.hpp>

#include "collide/convex.hpp"

namespace upright {

/// A closed outline in pixels. It may be concave, and where it crosses itself, what it goes round twice is outside.
struct WallOutline {
    std::vector<Vec2> corners;
    bool one_way = false;
};

/// Outlines that have been cut, and can be put down in any cell.
struct Stamp {
    struct Piece {
        Cell cell;
        TileShape shape;
        /// Whether it reaches less than a pixel into its cell, as a shape that was drawn freehand often does.
        bool is_sliver = false;
    };
    std::vector<Piece> pieces;
};

class TileCutter {
public:
    /// Of everything that it cuts and joins.
    static constexpr int max_pieces = 4'000'000;

    explicit TileCutter(Size tile_size) : tile_(Vec2(tile_size)) {}

    /// Pixel (0, 0) is the corner of cell (0, 0). Throws Error once there are too many pieces.
    [[nodiscard]] Stamp cut(const std::vector<WallOutline>& outlines);
    /// Both shapes. If they need more parts than a tile may have, it gives the rectangle that holds them.
    [[nodiscard]] TileShape joined(const TileShape& a, const TileShape& b);
    /// Whether `joined` has had to give a rectangle.
    [[nodiscard]] bool has_simplified() const { return simplified_; }

private:
    using Corners = std::vector<detail::Point>;
    /// What one outline covers of a cell, measured in tiles.
    struct Cover {
        std::vector<Corners> parts;
        double area = 0;
    };
    /// By row and column.
    using Covers = std::map<std::pair<int, int>, Cover>;

    void charge(double pieces);
    [[nodiscard]] std::vector<Corners> convex_parts(const std::vector<Vec2>& outline);
    [[nodiscard]] std::vector<Corners> trapezoids(const std::vector<Vec2>& outline);
    void cut_convex(Corners part, Covers& covers);
    [[nodiscard]] Stamp::Piece piece_of(Cell cell, const Cover& cover, bool one_way);
    [[nodiscard]] TileShape merged(const TileShape& a, const TileShape& b);

    detail::Point tile_;
    double pieces_ = 0;
    bool simplified_ = false;
    /// Two shapes and their union, by the addresses of their parts. A map repeats a few pairs very often.
    std::map<std::pair<const void*, const void*>, std::array<TileShape, 3>> unions_;
};

}  // namespace upright

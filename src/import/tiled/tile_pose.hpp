// How a cell shows its tile: fitted to the grid, flipped and turned. The picture and the collision shapes go together.
#pragma once

#include <optional>
#include <upright/draw/image.hpp>
#include <upright/math/angle.hpp>

#include "data/tiled/tile_data.hpp"

namespace upright::tiled {

class TilePose {
public:
    struct Options {
        Gid flips = 0;
        /// In a hexagonal map, the diagonal flip is a turn.
        bool is_hexagon = false;
        /// The size that it is drawn at, if that is not its own.
        std::optional<Size> fit;
        bool keeps_proportions = false;
    };

    TilePose(Size picture, const Options& options);

    /// The size of the picture afterwards.
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool stays_upright() const { return turn_.y == 0; }
    /// Both points are measured from the top-left corner of their picture.
    [[nodiscard]] Vec2 moved(Vec2 point) const;
    [[nodiscard]] Image moved(const Image& picture) const;
    /// What becomes of the tileset's offset.
    [[nodiscard]] Cell offset(Cell of_tileset) const;

private:
    Size before_;
    Size size_;
    Vec2 scale_{1, 1};
    bool transposes_ = false;
    Vec2 mirror_{1, 1};
    /// The direction that the x axis is turned to.
    Vec2 turn_{1, 0};
    /// How far the turn has made the picture grow on each side.
    Cell growth_;
};

}  // namespace upright::tiled

// What a TileGrid keeps once it has a tile that is neither clear nor whole. The shapes are kept in square blocks, which
// copies share, so that a large grid with a few slopes stays small and an edit copies little.
#pragma once

#include <upright/collide/tile_grid.hpp>

namespace upright::detail {

class ShapedTiles {
public:
    explicit ShapedTiles(const Mask& whole);

    [[nodiscard]] const Mask& whole() const { return whole_; }
    /// The tiles that are neither clear nor whole.
    [[nodiscard]] const Mask& shaped() const { return shaped_; }
    /// Whether any tile has ever been one-way.
    [[nodiscard]] bool may_have_platforms() const { return may_have_platforms_; }
    /// The tile must be one of `shaped()`.
    [[nodiscard]] const TileShape& shape(Cell tile) const { return (*blocks_[block_of(tile)])[place_of(tile)]; }

    void set_plain(Cell tile, bool solid);
    void set_shape(Cell tile, const TileShape& shape);

    friend bool operator==(const ShapedTiles& a, const ShapedTiles& b);

private:
    static constexpr int side = 16;
    using Block = std::array<TileShape, side * side>;

    static Cell block_of(Cell tile) { return {tile.x / side, tile.y / side}; }
    static int place_of(Cell tile) { return tile.y % side * side + tile.x % side; }
    TileShape& own_place(Cell tile);

    Mask whole_;
    Mask shaped_;
    Grid<std::shared_ptr<Block>> blocks_;
    bool may_have_platforms_ = false;
};

}  // namespace upright::detail

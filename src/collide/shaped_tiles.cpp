#include "collide/shaped_tiles.hpp"

namespace upright::detail {

ShapedTiles::ShapedTiles(const Mask& whole)
    : whole_(whole),
      shaped_(whole.size()),
      blocks_({(whole.size().w + side - 1) / side, (whole.size().h + side - 1) / side}) {}

void ShapedTiles::set_plain(Cell tile, bool solid) {
    if (shaped_.solid(tile)) own_place(tile) = {};
    shaped_.set(tile, false);
    whole_.set(tile, solid);
}

void ShapedTiles::set_shape(Cell tile, const TileShape& shape) {
    own_place(tile) = shape;
    shaped_.set(tile, true);
    whole_.set(tile, false);
    for (const TilePart& part : shape.parts()) may_have_platforms_ = may_have_platforms_ || part.one_way;
}

TileShape& ShapedTiles::own_place(Cell tile) {
    std::shared_ptr<Block>& block = blocks_[block_of(tile)];
    if (!block) block = std::make_shared<Block>();
    if (block.use_count() > 1) block = std::make_shared<Block>(*block);
    return (*block)[place_of(tile)];
}

bool operator==(const ShapedTiles& a, const ShapedTiles& b) {
    // With equal masks, a block that only one of them has is all clear.
    const auto same = [](const auto& first, const auto& second) {
        return first == second || !first || !second || *first == *second;
    };
    return a.whole_ == b.whole_ && a.shaped_ == b.shaped_ &&
           std::equal(a.blocks_.begin(), a.blocks_.end(), b.blocks_.begin(), same);
}

}  // namespace upright::detail

#include "import/tiled/tile_pose.hpp"

#include <algorithm>

#include "map/tile_placing.hpp"

namespace upright::tiled {

TilePose::TilePose(Size picture, const Options& options) : before_(picture), size_(options.fit.value_or(picture)) {
    scale_ = {Vec2(size_).x / Vec2(picture).x, Vec2(size_).y / Vec2(picture).y};
    if (options.keeps_proportions) scale_.x = scale_.y = std::min(scale_.x, scale_.y);
    mirror_ = {options.flips & flip_x ? -1 : 1, options.flips & flip_y ? -1 : 1};
    if (!options.is_hexagon) {
        transposes_ = (options.flips & flip_diagonal) != 0;
        if (transposes_) size_ = {size_.h, size_.w};
        return;
    }
    turn_ = polar(degrees((options.flips & flip_diagonal ? 60 : 0) + (options.flips & turn_hexagon ? 120 : 0)));
    const Vec2 size(size_);
    const Vec2 lean{std::abs(turn_.x), std::abs(turn_.y)};
    const Vec2 spare = (Vec2{dot(size, lean), dot(size, {lean.y, lean.x})} - size) / 2;
    growth_ = {static_cast<int>(std::ceil(spare.x)), static_cast<int>(std::ceil(spare.y))};
    size_ = {std::max(size_.w + 2 * growth_.x, 1), std::max(size_.h + 2 * growth_.y, 1)};
}

Vec2 TilePose::moved(Vec2 point) const {
    Vec2 way = times(point - Vec2(before_) / 2, scale_);
    if (transposes_) way = {way.y, way.x};
    way = times(way, mirror_);
    return Vec2(size_) / 2 + turn_ * way.x + perpendicular(turn_) * way.y;
}

Image TilePose::moved(const Image& picture) const {
    if (size_ == before_ && !transposes_ && mirror_ == Vec2{1, 1} && turn_ == Vec2{1, 0}) return picture;
    Image result(size_);
    for (const Cell cell : Cells(size_)) {
        const Vec2 turned = Vec2(cell) + Vec2{0.5f, 0.5f} - Vec2(size_) / 2;
        Vec2 way = times({dot(turned, turn_), cross(turn_, turned)}, mirror_);
        if (transposes_) way = {way.y, way.x};
        result[cell] = picture.at(cell_of(Vec2(before_) / 2 + Vec2{way.x / scale_.x, way.y / scale_.y}), colors::clear);
    }
    return result;
}

Cell TilePose::offset(Cell of_tileset) const {
    return cell_of(times(of_tileset, scale_) + Vec2{0.5f, 0.5f}) + Cell{-growth_.x, growth_.y};
}

}  // namespace upright::tiled

#include <string>
#include <upright/collide/tile_shape.hpp>
#include <upright/error.hpp>

#include "collide/pieces.hpp"

namespace upright {
namespace {

using detail::Point;
using detail::TilePart;

constexpr TilePart square{{Vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 4};

/// A corner that rounding has put just outside the tile is brought back.
Vec2 within_tile(Vec2 corner) {
    constexpr float slack = 1e-5f;
    const auto fits = [](float value) { return value >= -slack && value <= 1 + slack; };
    if (!fits(corner.x) || !fits(corner.y)) {
        throw Error("a tile's shape is measured from 0 to 1, and this one has a corner at " + std::to_string(corner.x) +
                    ", " + std::to_string(corner.y));
    }
    return {std::clamp(corner.x, 0.f, 1.f), std::clamp(corner.y, 0.f, 1.f)};
}

/// Drops the corners that do not bend clockwise, and starts from the least, so that equal parts compare equal.
TilePart tidied(TilePart part) {
    Vec2* const corners = part.corners.data();
    for (int i = 0; i < part.count;) {
        const Point before = corners[(i + part.count - 1) % part.count];
        if (cross(Point(corners[i]) - before, Point(corners[(i + 1) % part.count]) - before) > 0) {
            ++i;
            continue;
        }
        std::rotate(corners + i, corners + i + 1, corners + part.count);
        --part.count;
        corners[part.count] = {};
        i = 0;
    }
    Vec2* const least = std::min_element(corners, corners + part.count, [](Point a, Point b) { return a < b; });
    std::rotate(corners, least, corners + part.count);
    return part;
}

}  // namespace

TileShape::TileShape(Rect part) {
    const Vec2 least = within_tile(part.corner());
    const Vec2 most = within_tile({part.right(), part.bottom()});
    if (!is_empty(part)) assign({{{least, {most.x, least.y}, most, {least.x, most.y}}, 4}});
}

TileShape::TileShape(const Polygon& part) {
    if (is_empty(part)) return;
    std::vector<TilePart> parts;
    detail::any_piece(part, {detail::extent_of(part)}, [&](const detail::Convex& piece) {
        const auto corner = [&](int index) { return within_tile(piece[std::min(index, piece.count - 1)].rounded()); };
        for (int i = 1; i + 1 < piece.count; i += 2) {
            parts.push_back({{corner(0), corner(i), corner(i + 1), corner(i + 2)}, 4});
        }
        return false;
    });
    assign(std::move(parts));
}

TileShape TileShape::whole() {
    static const TileShape shape(Rect{0, 0, 1, 1});
    return shape;
}

TileShape TileShape::slope(float left, float right) {
    if (!(left >= 0 && left <= 1 && right >= 0 && right <= 1)) {
        throw Error("a slope's heights are from 0 to 1, and these are " + std::to_string(left) + " and " +
                    std::to_string(right));
    }
    TileShape shape;
    shape.assign({{{Vec2{0, 1 - left}, {1, 1 - right}, {1, 1}, {0, 1}}, 4}});
    return shape;
}

TileShape TileShape::flipped_x() const {
    return mirrored([](Vec2 corner) { return Vec2{1 - corner.x, corner.y}; });
}

TileShape TileShape::flipped_y() const {
    return mirrored([](Vec2 corner) { return Vec2{corner.x, 1 - corner.y}; });
}

TileShape TileShape::transposed() const {
    return mirrored([](Vec2 corner) { return Vec2{corner.y, corner.x}; });
}

TileShape TileShape::one_way() const {
    std::vector<TilePart> changed(parts().begin(), parts().end());
    for (TilePart& part : changed) part.one_way = true;
    TileShape shape;
    shape.assign(std::move(changed));
    return shape;
}

bool TileShape::is_whole() const { return parts().size() == 1 && parts()[0] == square; }

void TileShape::assign(std::vector<TilePart> parts) {
    for (TilePart& part : parts) part = tidied(part);
    std::erase_if(parts, [](const TilePart& part) { return part.count == 0; });
    if (std::find(parts.begin(), parts.end(), square) != parts.end()) parts = {square};
    if (parts.size() > max_parts) {
        throw Error("a tile's shape may have " + std::to_string(max_parts) + " convex parts, and this one has " +
                    std::to_string(parts.size()));
    }
    if (!parts.empty()) parts_ = std::make_shared<const std::vector<TilePart>>(std::move(parts));
}

TileShape TileShape::mirrored(Vec2 (*mirror)(Vec2)) const {
    std::vector<TilePart> changed(parts().begin(), parts().end());
    for (TilePart& part : changed) {
        const std::span corners(part.corners.data(), part.count);
        std::transform(corners.begin(), corners.end(), corners.begin(), mirror);
        std::reverse(corners.begin(), corners.end());
    }
    TileShape shape;
    shape.assign(std::move(changed));
    return shape;
}

TileShape operator|(const TileShape& a, const TileShape& b) {
    std::vector<TilePart> both(a.parts().begin(), a.parts().end());
    both.insert(both.end(), b.parts().begin(), b.parts().end());
    TileShape shape;
    shape.assign(std::move(both));
    return shape;
}

bool operator==(const TileShape& a, const TileShape& b) {
    return a.parts_ == b.parts_ ||
           std::is_permutation(a.parts().begin(), a.parts().end(), b.parts().begin(), b.parts().end());
}

}  // namespace upright

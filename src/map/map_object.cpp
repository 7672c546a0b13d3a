// The geometry of a map's objects.
#include <algorithm>
#include <upright/map/tile_map.hpp>

namespace upright {
namespace {

/// The sides that a quarter of a circle needs, so that none is a tenth of a pixel from the curve.
int sides_of_quarter(float radius) {
    constexpr float most = 15;
    return static_cast<int>(std::clamp(std::ceil(1.76f * std::sqrt(radius)), 2.f, most));
}

/// A rectangle about (0, 0) whose corners are quarters of an ellipse.
std::vector<Vec2> rounded_outline(Vec2 half, Vec2 radii) {
    const int sides = sides_of_quarter(std::max(radii.x, radii.y));
    const Vec2 inner = half - radii;
    std::vector<Vec2> corners;
    Angle start;
    for (const Vec2 sign : {Vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        for (int side = 0; side <= sides; ++side) {
            const Vec2 way = polar(start + degrees(90.f * static_cast<float>(side) / static_cast<float>(sides)));
            corners.emplace_back(sign.x * inner.x + way.x * radii.x, sign.y * inner.y + way.y * radii.y);
        }
        start += degrees(90);
    }
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.back() == corners.front()) corners.pop_back();
    return corners;
}

}  // namespace

std::vector<Vec2> MapObject::outline() const {
    if (!points.empty()) return points;
    if (shape == Shape::point) return {bounds.corner()};
    const bool is_round = shape == Shape::ellipse || shape == Shape::capsule;
    if (!is_round && rotation == Angle{}) {
        return {bounds.corner(),
                {bounds.right(), bounds.y},
                {bounds.right(), bounds.bottom()},
                {bounds.x, bounds.bottom()}};
    }
    const Vec2 half = bounds.size() / 2;
    const float radius = std::min(half.x, half.y);
    std::vector<Vec2> corners{-half, {half.x, -half.y}, half, {-half.x, half.y}};
    if (is_round) corners = rounded_outline(half, shape == Shape::ellipse ? half : Vec2{radius, radius});
    for (Vec2& corner : corners) corner = bounds.center() + rotated(corner, rotation);
    return corners;
}

Capsule MapObject::capsule() const {
    const float radius = std::min(bounds.w, bounds.h) / 2;
    const Vec2 to_end = rotated(bounds.size() / 2 - Vec2{radius, radius}, rotation);
    return {bounds.center() - to_end, bounds.center() + to_end, radius};
}

}  // namespace upright

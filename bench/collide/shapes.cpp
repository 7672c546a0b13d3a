#include "shapes.hpp"

#include <cmath>
#include <stdexcept>
#include <vector>

namespace upright::bench {
namespace {

struct Maker {
    float size;
    Random& random;
    bool whole;

    [[nodiscard]] float snapped(float value) const { return whole ? std::round(value) : value; }
    [[nodiscard]] Vec2 snapped(Vec2 v) const { return {snapped(v.x), snapped(v.y)}; }
    float length(float least, float most) { return snapped(size * random.between(least, most)); }
    Angle angle() { return whole ? degrees(15 * random.below(24)) : degrees(random.between(0.f, 360.f)); }

    Vec2 half_size() {
        const float x = length(0.2f, 0.8f);
        return {x, length(0.2f, 0.8f)};
    }

    Segment line(float least, float most) {
        const Angle way = angle();
        const Vec2 half = snapped(polar(way, length(least, most)));
        return {-half, half};
    }

    Mask blob() {
        const auto side = static_cast<int>(size * 1.6f);
        Mask mask = Mask({side, side}) + Vec2(-side / 2, -side / 2);
        for (int lump = 0; lump < 4; ++lump) mask.add(Circle{random.inside(Rect{}.grown(size * 0.4f)), size * 0.4f});
        return mask;
    }

    TileGrid tiles() {
        constexpr Size extent{8, 8};
        const float tile = std::round(size * 0.8f);
        TileGrid grid(extent, {tile, tile});
        for (const Cell cell : Cells(extent)) grid.set(cell, random.one_in(4));
        return grid + Vec2(extent) * (-tile / 2);
    }

    Polygon polygon(int count) {
        const float step = 360.f / count;
        std::vector<Vec2> corners(count);
        // Rounding can make it concave, or put three corners in a line.
        while (true) {
            const float radius = length(0.3f, 0.9f);
            const Angle start = angle();
            for (int i = 0; i < count; ++i) {
                corners[i] = snapped(polar(start + degrees(step * (i + random.between(-0.2f, 0.2f))), radius));
            }
            const Polygon made(corners);
            if (made.is_convex() && made.size() == count) return whole ? made : made.turned(angle());
        }
    }
};

}  // namespace

std::string_view name_of(Kind kind) {
    constexpr std::array names{"point",    "circle",    "rect", "capsule", "box",  "heptagon", "segment",
                               "triangle", "dodecagon", "any",  "star",    "mask", "tiles"};
    return names[static_cast<int>(kind)];
}

Polygon star(int corners, float inner, float outer) {
    std::vector<Vec2> points(corners);
    for (int i = 0; i < corners; ++i) points[i] = polar(degrees(360.0 * i / corners), i % 2 == 0 ? inner : outer);
    return Polygon(points);
}

Shape random_shape(Kind kind, float size, Random& random, bool whole) {
    Maker maker{size, random, whole};
    switch (kind == Kind::any ? random.pick(common_kinds) : kind) {
    case Kind::circle: return Circle{{}, maker.length(0.2f, 0.8f)};
    case Kind::rect: return Rect::around({}, maker.half_size() * 2);
    case Kind::capsule: {
        const Segment line = maker.line(0.2f, 0.6f);
        return Capsule{line.a, line.b, maker.length(0.1f, 0.4f)};
    }
    case Kind::box: {
        const Vec2 half = maker.half_size();
        return Box{{}, half * 2, maker.angle()};
    }
    case Kind::heptagon: return maker.polygon(7);
    case Kind::segment: return maker.line(0.3f, 0.9f);
    case Kind::triangle: return maker.polygon(3);
    case Kind::dodecagon: return maker.polygon(12);
    case Kind::star: return star(10, size * 0.4f, maker.length(0.6f, 1)).turned(maker.angle());
    case Kind::mask: return maker.blob();
    case Kind::tiles: return maker.tiles();
    default: return Vec2{};
    }
}

Figure::Figure(const Shape& shape, float scale) {
    const auto add = [&](Vec2 point) {
        points.at(count) = point * scale;
        ++count;
    };
    if (const auto* point = std::get_if<Vec2>(&shape)) {
        add(*point);
    } else if (const auto* circle = std::get_if<Circle>(&shape)) {
        add(circle->center);
        radius = circle->radius * scale;
    } else if (const auto* line = std::get_if<Segment>(&shape)) {
        for (const Vec2 end : {line->a, line->b}) add(end);
    } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        for (const Vec2 end : {capsule->a, capsule->b}) add(end);
        radius = capsule->radius * scale;
    } else if (const auto* rect = std::get_if<Rect>(&shape)) {
        for (const Vec2 side : {Vec2{}, Vec2{rect->w, 0}, rect->size(), Vec2{0, rect->h}}) add(rect->corner() + side);
    } else if (const auto* box = std::get_if<Box>(&shape)) {
        for (const Vec2 corner : box->corners()) add(corner);
    } else {
        const auto& polygon = std::get<Polygon>(shape);
        for (int i = 0; i < polygon.size(); ++i) add(polygon[i]);
    }
}

}  // namespace upright::bench

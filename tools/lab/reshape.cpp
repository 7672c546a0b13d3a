#include "lab/reshape.hpp"

#include "lab/resample.hpp"

namespace upright::lab {
namespace {

struct Reshaper {
    Vec2 pivot;
    Vec2 scale;
    Angle turn;

    [[nodiscard]] Vec2 stretch(Vec2 v) const { return {v.x * scale.x, v.y * scale.y}; }
    [[nodiscard]] Vec2 place(Vec2 point) const { return pivot + rotated(stretch(point - pivot), turn); }
    [[nodiscard]] float radius(float old) const { return old * (scale.x + scale.y) / 2; }

    Shape operator()(Vec2 point) const { return place(point); }
    Shape operator()(Segment line) const { return Segment{place(line.a), place(line.b)}; }
    Shape operator()(Circle circle) const { return Circle{place(circle.center), radius(circle.radius)}; }
    Shape operator()(Capsule capsule) const {
        return Capsule{place(capsule.a), place(capsule.b), radius(capsule.radius)};
    }
    Shape operator()(Rect rect) const {
        if (turn == Angle()) return Rect{place(rect.corner()), stretch(rect.size())};
        return (*this)(Box(rect.center(), rect.size()));
    }
    Shape operator()(const Box& box) const {
        const Vec2 size{box.size.x * length(stretch(box.axis())),
                        box.size.y * length(stretch(perpendicular(box.axis())))};
        return Box(place(box.center), size, box.angle() + turn);
    }
    Shape operator()(const Polygon& polygon) const {
        std::vector<Vec2> corners(polygon.size());
        for (int corner = 0; corner < polygon.size(); ++corner) corners[corner] = place(polygon[corner]);
        Polygon::Holes holes = polygon.holes();
        for (std::vector<Vec2>& hole : holes) {
            for (Vec2& corner : hole) corner = place(corner);
        }
        try {
            return Polygon(corners, holes);
        } catch (const Error&) {
            return polygon;
        }
    }
    // These two are only ever zoomed here: `resampled` turns them.
    Shape operator()(const Mask& mask) const { return (*this)(tiles_of(mask, {1, 1}) + mask.position); }
    Shape operator()(TileGrid grid) const {
        grid.position = place(grid.position);
        grid.tile_size = stretch(grid.tile_size);
        return grid;
    }
};

}  // namespace

std::vector<Kind> kinds(const Art& art) {
    const Mask monster = Mask::from_alpha(art["monster"][0].image());
    TileGrid steps({4, 3}, {16, 16});
    for (const Cell cell : Cells(steps.size())) steps.set(cell, cell.x + cell.y >= 2);
    return {{"Point", Vec2()},
            {"Segment", Segment{{-30, 18}, {30, -18}}},
            {"Rectangle", Rect{-30, -20, 60, 40}},
            {"Circle", Circle{{}, 24}},
            {"Capsule", Capsule{{-20, 12}, {20, -12}, 12}},
            {"Turned box", Box({}, {54, 28}, degrees(25))},
            {"Convex polygon", Polygon{{0, -27}, {28, -8}, {18, 25}, {-18, 25}, {-28, -8}}},
            {"Concave polygon", Polygon{{-30, -26}, {30, 0}, {-30, 26}, {-10, 0}}},
            {"Pixel mask", monster + Vec2(monster.size()) / -2},
            {"Tile grid", steps + Vec2(-32, -24)}};
}

TileGrid tiles_of(const Mask& cells, Vec2 tile_size) {
    TileGrid grid(cells.size(), tile_size);
    for (const Cell cell : Cells(cells.size())) grid.set(cell, cells.solid(cell));
    return grid;
}

Shape zoomed(const Shape& shape, float zoom) { return std::visit(Reshaper{{}, {zoom, zoom}}, shape); }

std::optional<Body> reshaped(Body body, Vec2 scale, Angle turn) {
    if (has_cells(body.shape)) return resampled(std::move(body), scale, turn);
    body.shape = std::visit(Reshaper{bounds(body.shape).center(), scale, turn}, body.shape);
    return body;
}

}  // namespace upright::lab

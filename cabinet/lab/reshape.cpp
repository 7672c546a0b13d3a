#include "lab/reshape.hpp"

namespace upright::lab {
namespace {

struct Reshaper {
    Vec2 pivot;
    Vec2 scale;
    Angle turn;

    [[nodiscard]] Vec2 stretch(Vec2 v) const { return {v.x * scale.x, v.y * scale.y}; }
    [[nodiscard]] Vec2 place(Vec2 point) const { return pivot + rotated(stretch(point - pivot), turn); }
    [[nodiscard]] float radius(float old) const { return old * (scale.x + scale.y) / 2; }

    /// Cells of that size, over the same ground as the old shape's, reshaped.
    template <class Cellular>
    [[nodiscard]] std::pair<Grid<char>, Vec2> sample(const Cellular& old, Vec2 cell) const {
        static constexpr float most_cells = 1024;
        const Rect around = bounds(Box(place(bounds(old).center()), stretch(bounds(old).size()), turn));
        const auto count = [](float cells) { return static_cast<int>(std::clamp(cells + 0.5f, 1.f, most_cells)); };
        Grid<char> cells({count(around.w / cell.x), count(around.h / cell.y)});
        for (const Cell at : Cells(cells.size())) {
            const Vec2 back =
                rotated(around.corner() + Vec2((at.x + 0.5f) * cell.x, (at.y + 0.5f) * cell.y) - pivot, -turn);
            cells[at] = static_cast<char>(contains(old, pivot + Vec2(back.x / scale.x, back.y / scale.y)));
        }
        return {cells, around.corner()};
    }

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
        try {
            return Polygon(corners);
        } catch (const Error&) {
            return polygon;
        }
    }
    Shape operator()(const Mask& mask) const {
        const auto [cells, corner] = sample(mask, {1, 1});
        return Mask(cells, std::identity()) + corner;
    }
    Shape operator()(TileGrid grid) const {
        if (is_empty(grid)) return grid;
        if (turn == Angle()) {
            grid.position = place(grid.position);
            grid.tile_size = stretch(grid.tile_size);
            return grid;
        }
        const auto [cells, corner] = sample(grid, grid.tile_size);
        return TileGrid(cells, grid.tile_size, std::identity()) + corner;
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

Shape reshaped(const Shape& shape, Vec2 pivot, Vec2 scale, Angle turn) {
    return std::visit(Reshaper{pivot, scale, turn}, shape);
}

}  // namespace upright::lab

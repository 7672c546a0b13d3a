#include <upright/collide/move.hpp>
#include <upright/collide/overlap.hpp>
#include <upright/kit/outlines.hpp>

namespace upright {
namespace {

class Pen {
public:
    Pen(Canvas& canvas, Color color, bool fills) : canvas_(canvas), color_(color), fills_(fills) {}

    void draw(ShapeList shapes) const {
        for (int i = 0; i < shapes.size(); ++i) {
            const bool in_sight = !is_empty(shapes[i]) && overlaps(bounds(shapes[i]).grown(arm + 1), canvas_.visible());
            if (in_sight) shapes[i].visit(*this);
        }
    }

    void operator()(Vec2 point) const {
        (*this)(Segment{{-arm, 0}, {arm, 0}} + point);
        (*this)(Segment{{0, -arm}, {0, arm}} + point);
    }
    void operator()(Segment line) const {
        if (!fills_) canvas_.line(line.a, line.b, color_);
    }
    void operator()(Rect rect) const { paint(rect); }
    void operator()(Circle circle) const { paint(circle); }
    void operator()(const Box& box) const { paint(box.corners()); }

    void operator()(Capsule capsule) const {
        constexpr int steps = 16;
        const Angle side = angle_of(capsule.b - capsule.a) - degrees(90);
        std::array<Vec2, 2 * (steps + 1)> rim;
        for (int i = 0; i <= steps; ++i) {
            const Vec2 spoke = polar(side + degrees(180.f * i / steps), capsule.radius);
            rim[i] = capsule.b + spoke;
            rim[steps + 1 + i] = capsule.a - spoke;
        }
        paint(rim);
    }

    void operator()(const Polygon& polygon) const {
        // A fill reaches each hole from the one before, and comes back the same way, which leaves no mark.
        int count = polygon.size();
        for (int hole = 0; hole < polygon.hole_count(); ++hole) count += polygon.hole_size(hole) + 2;
        std::array<Vec2, 64> few;
        std::vector<Vec2> many(count > std::ssize(few) ? count : 0);
        const std::span<Vec2> path = many.empty() ? std::span(few).first(count) : many;

        for (int i = 0; i < polygon.size(); ++i) path[i] = polygon[i];
        if (!fills_) paint(path.first(polygon.size()));
        int end = polygon.size();
        for (int hole = 0; hole < polygon.hole_count(); ++hole) {
            const int size = polygon.hole_size(hole);
            path[count - 1 - hole] = path[end - 1];
            for (int i = 0; i <= size; ++i) path[end + i] = polygon.hole_corner(hole, i % size);
            if (!fills_) paint(path.subspan(end, size));
            end += size + 1;
        }
        if (fills_) paint(path);
    }

    void operator()(const Mask& mask) const {
        for_each_seen(mask, mask.position, {1, 1}, [&](Cell cell, Rect rect) { square(mask, cell, rect); });
    }
    void operator()(const TileGrid& grid) const {
        for_each_seen(grid.tiles(), grid.position, grid.tile_size, [&](Cell cell, Rect rect) {
            const auto is_plain = [&](Cell step) {
                return !grid.solid(cell + step) || grid.shape(cell + step).is_whole();
            };
            if (is_plain({}) && (fills_ || std::all_of(neighbours.begin(), neighbours.end(), is_plain))) {
                square(grid.tiles(), cell, rect);
                return;
            }
            const TileShape shape = grid.shape(cell);
            for (const detail::TilePart& part : shape.parts()) tile_part(grid, part, rect);
        });
    }

private:
    static constexpr float arm = 2;
    static constexpr std::array<Cell, 4> neighbours{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

    template <class Figure>
    void paint(const Figure& figure) const {
        if (fills_) {
            canvas_.fill(figure, color_);
        } else {
            canvas_.outline(figure, color_);
        }
    }

    void for_each_seen(const Mask& mask, Vec2 corner, Vec2 size, FunctionRef<void(Cell, Rect)> visit) const {
        const auto cell_at = [&](Vec2 point) {
            const Vec2 place{(point.x - corner.x) / size.x, (point.y - corner.y) / size.y};
            return cell_of(keep_inside(place, Rect(mask.size())));
        };
        const Rect seen = canvas_.visible();
        const Cell first = cell_at(seen.corner());
        const Cell last = cell_at(seen.corner() + seen.size());
        for (const Cell step : Cells({last.x - first.x + 1, last.y - first.y + 1})) {
            const Cell cell = first + step;
            if (mask.solid(cell)) visit(cell, {corner + Vec2{cell.x * size.x, cell.y * size.y}, size});
        }
    }

    void square(const Mask& mask, Cell cell, Rect rect) const {
        if (fills_) {
            canvas_.fill(rect, color_);
            return;
        }
        if (!mask.solid({cell.x, cell.y - 1})) canvas_.fill(Rect{rect.x, rect.y, rect.w, edge_}, color_);
        if (!mask.solid({cell.x, cell.y + 1})) canvas_.fill(Rect{rect.x, rect.bottom() - edge_, rect.w, edge_}, color_);
        if (!mask.solid({cell.x - 1, cell.y})) canvas_.fill(Rect{rect.x, rect.y, edge_, rect.h}, color_);
        if (!mask.solid({cell.x + 1, cell.y})) canvas_.fill(Rect{rect.right() - edge_, rect.y, edge_, rect.h}, color_);
    }

    /// The outline leaves out what other solid parts cover. Of a one-way part it shows only the top.
    void tile_part(const TileGrid& grid, const detail::TilePart& part, Rect tile) const {
        const auto placed = [&](Vec2 point, float inset) {
            return tile.corner() + Vec2{point.x * (tile.w - inset), point.y * (tile.h - inset)};
        };
        if (fills_) {
            std::array<Vec2, 4> corners;
            for (int i = 0; i < part.count; ++i) corners[i] = placed(part.corners[i], 0);
            paint(std::span<const Vec2>(corners).first(part.count));
            return;
        }
        constexpr int stretches = 4;
        for (int i = 0; i < part.count; ++i) {
            const Vec2 start = part.corners[i];
            const Vec2 step = (part.corners[(i + 1) % part.count] - start) / stretches;
            const Vec2 outward = normalized(-perpendicular(step)) / 64;
            for (int n = 0; n < stretches && (!part.one_way || outward.y < 0); ++n) {
                const Vec2 from = start + step * static_cast<float>(n);
                if (contains(grid, placed(from + step / 2 + outward, 0))) continue;
                canvas_.line(placed(from, 1), placed(from + step, 1), color_);
            }
        }
    }

    Canvas& canvas_;
    Color color_;
    bool fills_;
    /// Zoomed out, a thinner edge could fall between the pixels.
    float edge_ = std::max(1.f, 1 / canvas_.view().zoom);
};

}  // namespace

void draw_outline(Canvas& canvas, ShapeList shapes, Color color) { Pen(canvas, color, false).draw(shapes); }

void draw_filled(Canvas& canvas, ShapeList shapes, Color color) { Pen(canvas, color, true).draw(shapes); }

}  // namespace upright

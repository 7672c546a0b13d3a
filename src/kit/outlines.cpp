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
        std::array<Vec2, 64> few;
        std::vector<Vec2> many(polygon.size() > std::ssize(few) ? polygon.size() : 0);
        const std::span<Vec2> corners = many.empty() ? std::span(few).first(polygon.size()) : many;
        for (int i = 0; i < polygon.size(); ++i) corners[i] = polygon[i];
        paint(corners);
    }

    void operator()(const Mask& mask) const { cells(mask, mask.position, {1, 1}); }
    void operator()(const TileGrid& grid) const { cells(grid.tiles(), grid.position, grid.tile_size); }

private:
    static constexpr float arm = 2;

    template <class Figure>
    void paint(const Figure& figure) const {
        if (fills_) {
            canvas_.fill(figure, color_);
        } else {
            canvas_.outline(figure, color_);
        }
    }

    void cells(const Mask& mask, Vec2 corner, Vec2 size) const {
        const auto cell_at = [&](Vec2 point) {
            const Vec2 place{(point.x - corner.x) / size.x, (point.y - corner.y) / size.y};
            return cell_of(keep_inside(place, Rect(mask.size())));
        };
        const Rect seen = canvas_.visible();
        const Cell first = cell_at(seen.corner());
        const Cell last = cell_at(seen.corner() + seen.size());
        for (const Cell step : Cells({last.x - first.x + 1, last.y - first.y + 1})) {
            const Cell cell = first + step;
            if (!mask.solid(cell)) continue;
            const Rect rect{corner + Vec2{cell.x * size.x, cell.y * size.y}, size};
            if (fills_) {
                canvas_.fill(rect, color_);
                continue;
            }
            if (!mask.solid({cell.x, cell.y - 1})) canvas_.fill(Rect{rect.x, rect.y, rect.w, 1}, color_);
            if (!mask.solid({cell.x, cell.y + 1})) canvas_.fill(Rect{rect.x, rect.bottom() - 1, rect.w, 1}, color_);
            if (!mask.solid({cell.x - 1, cell.y})) canvas_.fill(Rect{rect.x, rect.y, 1, rect.h}, color_);
            if (!mask.solid({cell.x + 1, cell.y})) canvas_.fill(Rect{rect.right() - 1, rect.y, 1, rect.h}, color_);
        }
    }

    Canvas& canvas_;
    Color color_;
    bool fills_;
};

}  // namespace

void draw_outline(Canvas& canvas, ShapeList shapes, Color color) { Pen(canvas, color, false).draw(shapes); }

void draw_filled(Canvas& canvas, ShapeList shapes, Color color) { Pen(canvas, color, true).draw(shapes); }

}  // namespace upright

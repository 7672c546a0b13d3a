// The ground, and all that is built on it.
#include "view.hpp"

namespace upright::snake {
namespace {

struct Palette {
    Color floor;
    Color other_floor;
    Color wall;
    Color water;
    Color beyond;
};

constexpr std::array<Palette, theme_names.size()> palettes{{
    {rgb(0x74b84e), rgb(0x6cb048), rgb(0x2c7a45), rgb(0x3b8cf0), rgb(0x1d4f38)},
    {rgb(0xe0c48a), rgb(0xd8ba7e), rgb(0x9a7b66), rgb(0x2b9fc4), rgb(0x1b5f8c)},
    {rgb(0x6c6a8c), rgb(0x656385), rgb(0xc9a063), rgb(0x178c96), rgb(0x2a2742)},
    {rgb(0xc4d2e8), rgb(0xbac9e2), rgb(0x5873ad), rgb(0x2550b5), rgb(0x2b3f72)},
    {rgb(0x3c6148), rgb(0x375a44), rgb(0x85492f), rgb(0x24548f), rgb(0x10261f)},
    {rgb(0x4b3d4c), rgb(0x453746), rgb(0x8b7a88), rgb(0xe6602a), rgb(0x22121e)},
}};

Color darker(Color color, float part) { return mix(color, colors::black, part); }
Color lighter(Color color, float part) { return mix(color, colors::white, part); }

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const World& world, int age)
        : canvas_(canvas),
          world_(world),
          layout_(world.board.size),
          theme_(static_cast<int>(world.level().theme)),
          palette_(palettes[theme_]),
          age_(age) {}

    void paint() {
        paint_surroundings();
        for (const Cell cell : Cells(world_.board.size)) paint_ground(cell);
        for (const Cell cell : Cells(world_.board.size)) paint_square(cell);
    }

private:
    [[nodiscard]] bool is(Cell cell, Tile tile) const {
        return world_.board.size.contains(cell) && world_.board.at(cell).tile == tile;
    }
    static Random dice(Cell cell) { return Random(cell.x * 64 + cell.y); }

    void put(Cell cell, Picture first, int offset = 0, Style style = {}) {
        style.centered = true;
        canvas_.draw(picture(canvas_, layout_.cell, first, offset), layout_.center(cell), style);
    }

    void paint_surroundings() {
        canvas_.clear(palette_.beyond);
        for (const Cell tuft : Cells({20, 11})) {
            Random random = dice(tuft);
            const Vec2 place = Vec2(tuft * 32) + random.inside({0, 24, 20, 16});
            canvas_.draw(picture(canvas_, 20, Picture::ornament, theme_ * 2 + random.below(2)), place,
                         {.tint = opacity(0.25f)});
        }
        const Rect area = layout_.area;
        if (world_.board.wraps) return canvas_.outline(area.grown(3), palette_.floor.with_alpha(0.35f), 3);
        canvas_.fill(area.grown(6), darker(palette_.wall, 0.6f));
        canvas_.fill(area.grown(5), palette_.wall);
        canvas_.outline(area.grown(5), lighter(palette_.wall, 0.25f));
        canvas_.fill(area.grown(1), darker(palette_.wall, 0.6f));
    }

    void paint_ground(Cell cell) {
        const Rect rect = layout_.rect(cell);
        Random random = dice(cell);
        canvas_.fill(rect, (cell.x + cell.y) % 2 == 0 ? palette_.floor : palette_.other_floor);
        if (is(cell, Tile::floor) && random.one_in(5)) {
            const Vec2 speck = cell_of(random.inside(rect.grown(-5)));
            canvas_.fill(Rect{speck, {1, 3}}, darker(palette_.floor, 0.14f));
            canvas_.fill(Rect{speck + Vec2(2, 1), {1, 2}}, darker(palette_.floor, 0.14f));
        }
        if (is(cell, Tile::path)) canvas_.fill(rect.grown(-2), colors::tan.with_alpha(0.3f));
        if (is(cell, Tile::ice)) {
            canvas_.fill(rect, (cell.x + cell.y) % 2 == 0 ? rgb(0x86d0ff) : rgb(0x7cc6f8));
            canvas_.line(rect.center() + Vec2(-6, 2), rect.center() + Vec2(1, -5), colors::white);
            canvas_.line(rect.center() + Vec2(0, 3), rect.center() + Vec2(4, -1), colors::white.with_alpha(0.6f));
        }
        if (is(cell, Tile::water)) paint_water(cell, random);
        if (is(cell + Cell{0, -1}, Tile::wall))
            canvas_.fill(Rect{rect.corner(), {rect.w, 4}}, colors::black.with_alpha(0.2f));
        constexpr int warning_beats = 14;
        const int until_flood = world_.battle() ? world_.beats_until_flood(cell) : 0;
        if (until_flood > 0 && until_flood < warning_beats) {
            canvas_.fill(rect.grown(until_flood * rect.w / -2 / warning_beats), palette_.water.with_alpha(0.6f));
        }
    }

    void paint_water(Cell cell, Random& random) {
        const Rect rect = layout_.rect(cell);
        canvas_.fill(rect, palette_.water);
        for (int ripple = 0; ripple < 2; ++ripple) {
            const Vec2 place = random.inside({rect.x + 3, rect.y + 5, rect.w - 13, rect.h - 8});
            canvas_.fill(Rect{place + Vec2(2 * sin(degrees(age_ * 3 + place.y * 40)), 0), {6, 1}},
                         lighter(palette_.water, 0.45f));
        }
        paint_edges(cell, Tile::water, lighter(palette_.water, 0.55f));
        if (!is(cell + Cell{0, -1}, Tile::water))
            canvas_.fill(Rect{rect.corner(), {rect.w, 3}}, darker(palette_.floor, 0.45f));
    }

    /// Along the sides where the neighbour is of another kind.
    void paint_edges(Cell cell, Tile tile, Color color) {
        const Rect rect = layout_.rect(cell);
        for (const Direction way : directions) {
            const Vec2 size = horizontal(way) ? Vec2(1, rect.h) : Vec2(rect.w, 1);
            if (!is(cell + offset(way), tile))
                canvas_.fill(Rect::around(rect.center() + Vec2(offset(way)) * ((rect.w - 1) / 2), size), color);
        }
    }

    void paint_wall(Cell cell) {
        const Rect rect = layout_.rect(cell);
        canvas_.fill(rect, palette_.wall);
        put(cell, Picture::ornament, theme_ * 2 + dice(cell).below(2));
        if (!is(cell + Cell{0, -1}, Tile::wall))
            canvas_.fill(Rect{rect.corner(), {rect.w, 3}}, lighter(palette_.wall, 0.3f));
        if (!is(cell + Cell{0, 1}, Tile::wall))
            canvas_.fill(Rect{rect.x, rect.bottom() - 5, rect.w, 5}, darker(palette_.wall, 0.38f));
        paint_edges(cell, Tile::wall, darker(palette_.wall, 0.7f));
    }

    /// Partners have one colour, and as many sparks as their number.
    void paint_portal(Cell cell, int pair) {
        const Color color = std::array{colors::magenta, colors::cyan, colors::orange, colors::white}[pair];
        const Circle mouth{layout_.center(cell), layout_.cell / 2.f};
        canvas_.glow({mouth.center, mouth.radius * 2}, color.with_alpha(0.4f));
        canvas_.fill(mouth, colors::black);
        canvas_.outline(Circle{mouth.center, mouth.radius - 1}, color, 2);
        canvas_.outline(Circle{mouth.center, (mouth.radius - 3) * (1 - age_ % 40 / 40.f)}, color.with_alpha(0.5f));
        for (int spark = 0; spark <= pair; ++spark) {
            canvas_.fill(
                Circle{mouth.center + polar(degrees(age_ * 4 + 360 * spark / (pair + 1)), mouth.radius * 0.4f), 2},
                colors::white);
        }
    }

    void paint_square(Cell cell) {
        const Square square = world_.board.at(cell);
        switch (square.tile) {
        case Tile::wall: return paint_wall(cell);
        case Tile::portal: return paint_portal(cell, square.kind);
        case Tile::rock: return put(cell, Picture::rock);
        case Tile::lock: return put(cell, Picture::lock, square.kind);
        case Tile::arrow: return put(cell, Picture::arrow, 0, {.rotation = angle_of(square.way())});
        case Tile::spikes: {
            const int beats = world_.beats_until_spikes(square);
            return put(cell, beats == 0   ? Picture::spikes_up
                             : beats <= 3 ? Picture::spikes_near
                                          : Picture::spikes_down);
        }
        case Tile::burrow:
            put(cell, world_.goal_met() ? Picture::burrow : Picture::burrow_shut);
            if (world_.goal_met())
                canvas_.outline(Circle{layout_.center(cell), layout_.cell * (1.4f - age_ % 40 / 50.f)}, colors::yellow,
                                2);
            return;
        default: return;
        }
    }

    Canvas& canvas_;
    const World& world_;
    Layout layout_;
    int theme_;
    const Palette& palette_;
    int age_;
};

}  // namespace

const Sprite& picture(const Canvas& canvas, int cell, Picture first, int offset) {
    return canvas.sheet(cell == 20   ? "things20"
                        : cell == 24 ? "things24"
                                     : "things30")[static_cast<int>(first) + offset];
}

void draw_board(Canvas& canvas, const World& world, int age) { BoardPainter(canvas, world, age).paint(); }

}  // namespace upright::snake

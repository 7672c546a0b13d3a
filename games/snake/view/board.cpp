// The ground, and all that is built on it.
#include "snake/view/layout.hpp"
#include "snake/view/pictures.hpp"
#include "snake/view/view.hpp"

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
    // Meadow
    {.floor = rgb(0x74b84e),
     .other_floor = rgb(0x6cb048),
     .wall = rgb(0x2c7a45),
     .water = rgb(0x3b8cf0),
     .beyond = rgb(0x1d4f38)},
    // Shore
    {.floor = rgb(0xe0c48a),
     .other_floor = rgb(0xd8ba7e),
     .wall = rgb(0x9a7b66),
     .water = rgb(0x2b9fc4),
     .beyond = rgb(0x1b5f8c)},
    // Temple
    {.floor = rgb(0x6c6a8c),
     .other_floor = rgb(0x656385),
     .wall = rgb(0xc9a063),
     .water = rgb(0x178c96),
     .beyond = rgb(0x2a2742)},
    // Glacier
    {.floor = rgb(0xc4d2e8),
     .other_floor = rgb(0xbac9e2),
     .wall = rgb(0x5873ad),
     .water = rgb(0x2550b5),
     .beyond = rgb(0x2b3f72)},
    // Forest
    {.floor = rgb(0x3c6148),
     .other_floor = rgb(0x375a44),
     .wall = rgb(0x85492f),
     .water = rgb(0x24548f),
     .beyond = rgb(0x10261f)},
    // Volcano
    {.floor = rgb(0x4b3d4c),
     .other_floor = rgb(0x453746),
     .wall = rgb(0x8b7a88),
     .water = rgb(0xe6602a),
     .beyond = rgb(0x22121e)},
}};

/// The surroundings have one ornament in each square of a grid that covers the screen.
constexpr Size ornament_grid{20, 11};
constexpr int ornament_spacing = 32;
/// The beats for which a player is warned before a cell floods, and before spikes rise.
constexpr int flood_warning_beats = 14;
constexpr int spike_warning_beats = 3;
/// The rings round a portal and an open burrow shrink once in this many ticks.
constexpr int ring_ticks = 40;

Color darker(Color color, float part) { return mix(color, colors::black, part); }
Color lighter(Color color, float part) { return mix(color, colors::white, part); }

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const World& world, int age)
        : canvas_(canvas),
          world_(world),
          layout_(world.board().size),
          palette_(palettes[static_cast<int>(world.level().theme)]),
          wall_ornaments_(ornaments(canvas, layout_.cell, world.level().theme)),
          age_(age) {}

    void paint() {
        paint_surroundings();
        for (const Cell cell : Cells(world_.board().size)) paint_ground(cell);
        for (const Cell cell : Cells(world_.board().size)) paint_square(cell);
    }

private:
    [[nodiscard]] bool is(Cell cell, Tile tile) const {
        return world_.board().size.contains(cell) && world_.board().at(cell).tile == tile;
    }
    /// A cell gets the same numbers in every frame, so its decorations stay put.
    static Random random_for(Cell cell) { return Random(cell.x * 64 + cell.y); }

    void put(Cell cell, const Sprite& sprite, Style style = {}) {
        style.centered = true;
        canvas_.draw(sprite, layout_.center(cell), style);
    }
    void put(Cell cell, std::string_view name, const Style& style = {}) {
        put(cell, picture(canvas_, layout_.cell, name)[0], style);
    }

    void paint_surroundings() {
        canvas_.clear(palette_.beyond);
        const Sheet& sheet = ornaments(canvas_, small_cell, world_.level().theme);
        for (const Cell square : Cells(ornament_grid)) {
            Random random = random_for(square);
            const Vec2 place = Vec2(square * ornament_spacing) + random.inside({0, 24, 20, 16});
            canvas_.draw(sheet[random.below(sheet.count())], place, {.tint = opacity(0.25f)});
        }
        const Rect area = layout_.area;
        if (world_.board().wraps) {
            canvas_.outline(area.grown(3), palette_.floor.with_alpha(0.35f), 3);
            return;
        }
        canvas_.fill(area.grown(6), darker(palette_.wall, 0.6f));
        canvas_.fill(area.grown(5), palette_.wall);
        canvas_.outline(area.grown(5), lighter(palette_.wall, 0.25f));
        canvas_.fill(area.grown(1), darker(palette_.wall, 0.6f));
    }

    void paint_ground(Cell cell) {
        const Rect rect = layout_.rect(cell);
        Random random = random_for(cell);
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
        const int until_flood = world_.battle() ? world_.terrain().flood_beat(cell) - world_.beats() : 0;
        if (until_flood > 0 && until_flood < flood_warning_beats) {
            canvas_.fill(rect.grown(until_flood * rect.w / -2 / flood_warning_beats), palette_.water.with_alpha(0.6f));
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
        put(cell, wall_ornaments_[random_for(cell).below(wall_ornaments_.count())]);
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
        canvas_.outline(
            Circle{mouth.center, (mouth.radius - 3) * (1 - age_ % ring_ticks / static_cast<float>(ring_ticks))},
            color.with_alpha(0.5f));
        for (int spark = 0; spark <= pair; ++spark) {
            canvas_.fill(
                Circle{mouth.center + polar(degrees(age_ * 4 + 360 * spark / (pair + 1)), mouth.radius * 0.4f), 2},
                colors::white);
        }
    }

    void paint_spikes(Cell cell, Square spikes) {
        const int beats = world_.terrain().beats_until_spikes(spikes, world_.beats());
        if (beats == 0) {
            put(cell, "spikes-up");
        } else {
            put(cell, beats <= spike_warning_beats ? "spikes-near" : "spikes-down");
        }
    }

    void paint_burrow(Cell cell) {
        put(cell, world_.goal_met() ? "burrow" : "burrow-shut");
        if (!world_.goal_met()) return;
        canvas_.outline(Circle{layout_.center(cell), layout_.cell * (1.4f - age_ % ring_ticks / 50.f)}, colors::yellow,
                        2);
    }

    void paint_square(Cell cell) {
        const Square square = world_.board().at(cell);
        switch (square.tile) {
        case Tile::wall: paint_wall(cell); break;
        case Tile::portal: paint_portal(cell, square.variant); break;
        case Tile::rock: put(cell, "rock"); break;
        case Tile::lock: put(cell, lock_picture(canvas_, layout_.cell, square.variant)[0]); break;
        case Tile::arrow: put(cell, "arrow", {.rotation = angle_of(square.way())}); break;
        case Tile::spikes: paint_spikes(cell, square); break;
        case Tile::burrow: paint_burrow(cell); break;
        default: break;
        }
    }

    Canvas& canvas_;
    const World& world_;
    Layout layout_;
    const Palette& palette_;
    const Sheet& wall_ornaments_;
    int age_;
};

}  // namespace

void draw_board(Canvas& canvas, const World& world, const Effects& effects) {
    BoardPainter(canvas, world, effects.age()).paint();
}

}  // namespace upright::snake

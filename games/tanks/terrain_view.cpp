#include "view.hpp"

namespace upright::tanks {
namespace {

/// The frames of the sheet "tiles", for each theme. Brick and steel have one for each quarter of a block.
enum Frame : std::uint8_t { brick = 0, steel = 4, ice = 8, water = 10, frames_per_theme = 14 };
constexpr int grounds_per_theme = 4;

int quarter(Cell cell) { return cell.y % 2 * 2 + cell.x % 2; }

}  // namespace

Color color_of(int player) { return std::array{colors::amber, colors::green, colors::blue, colors::pink}[player]; }

void draw_ground(Canvas& canvas, const Terrain& terrain, int theme, int age) {
    canvas.set_camera(-field_corner);
    canvas.fill(field.grown(24), colors::ink);
    canvas.outline(field.grown(5), colors::slate, 4);
    canvas.outline(field.grown(5), colors::steel);
    canvas.outline(field.grown(1), colors::black);
    const Sheet& grounds = canvas.sheet("grounds");
    for (const Cell block : Cells({field_cells.w / 2, field_cells.h / 2})) {
        const int variant =
            std::max(Random(block.x * 99 + block.y).below(3 * grounds_per_theme) - 2 * grounds_per_theme, 0);
        canvas.draw(grounds[theme * grounds_per_theme + variant], block * tank_side);
    }
    const Sheet& tiles = canvas.sheet("tiles");
    for (const Cell cell : Cells(field_cells)) {
        const Tile tile = terrain.at(cell);
        if (tile != Tile::water && tile != Tile::ice) continue;
        const Rect box = cell_box(cell);
        const int shift = cell.x * 3 + cell.y * 5;
        canvas.draw(tiles[theme * frames_per_theme +
                          (tile == Tile::ice ? ice + (shift % 7 == 0 ? 1 : 0) : water + (age / 14 + shift) % 4)],
                    box.corner());
        for (const Direction way : directions) {
            if (terrain.at(cell + offset(way)) == tile) continue;
            const bool bank = way == Direction::up && tile == Tile::water;
            const Rect edge = intersection(box, box + offset(way) * (cell_side - (bank ? 3 : 1)));
            canvas.fill(edge, bank ? colors::black.with_alpha(0.5f) : colors::white.with_alpha(0.45f));
        }
    }
}

void draw_walls(Canvas& canvas, const Terrain& terrain, int theme) {
    const TileGrid& walls = terrain.walls();
    const Color shade = colors::black.with_alpha(0.35f);
    for (const Cell piece : Cells(walls.size())) {
        if (!walls.solid(piece)) continue;
        const Rect box = walls.rect_of(piece);
        if (!walls.solid(piece + Cell{0, 1})) canvas.fill(intersection({box.x, box.bottom(), box.w, 3}, field), shade);
        if (!walls.solid(piece + Cell{1, 0})) canvas.fill(intersection({box.right(), box.y, 1, box.h}, field), shade);
    }
    const Sheet& tiles = canvas.sheet("tiles");
    for (const Cell cell : Cells(field_cells)) {
        const Tile tile = terrain.at(cell);
        if (tile != Tile::brick && tile != Tile::steel) continue;
        const Sprite& sprite = tiles[theme * frames_per_theme + (tile == Tile::brick ? brick : steel) + quarter(cell)];
        const Cell first = cell * 2;
        if (walls.solid(first) && walls.solid(first + Cell{1, 0}) && walls.solid(first + Cell{0, 1}) &&
            walls.solid(first + Cell{1, 1})) {
            canvas.draw(sprite, cell * cell_side);
            continue;
        }
        for (const Cell piece : Cells({2, 2})) {
            const auto scope = canvas.clipped(walls.solid(first + piece) ? walls.rect_of(first + piece) : Rect());
            canvas.draw(sprite, cell * cell_side, {.tint = colors::mist});
        }
    }
}

void draw_forest(Canvas& canvas, const Terrain& terrain, int theme) {
    const Sheet& trees = canvas.sheet("trees");
    for (const Cell cell : Cells(field_cells)) {
        if (terrain.at(cell) != Tile::forest) continue;
        Random random(cell.x * 99 + cell.y);
        const Vec2 place = cell_box(cell).center() + cell_of(random.inside({-2, -2, 4, 4}));
        canvas.draw(trees[theme * 2 + random.below(2)], place, {.centered = true});
    }
}

}  // namespace upright::tanks

#include "tanks/view/terrain.hpp"

#include <fmt/format.h>

namespace upright::tanks {
namespace {

/// One cell of ice in so many has a glint.
constexpr int glint_every = 7;
constexpr int ticks_per_ripple = 14;

const Sheet& tile_sheet(const Canvas& canvas, int theme, std::string_view tile) {
    // The name is too long for a std::string to hold without allocating.
    std::array<char, 32> name{};
    const auto written = fmt::format_to_n(name.data(), name.size(), "tiles/{}/{}", theme_names[theme], tile);
    return canvas.sheet(std::string_view(name.data(), written.out));
}

/// Brick and steel have a frame for each quarter of a block.
int quarter(Cell cell) { return cell.y % 2 * 2 + cell.x % 2; }

}  // namespace

void draw_ground(Canvas& canvas, const Terrain& terrain, int theme, int age) {
    canvas.set_camera(-field_corner);
    canvas.fill(field.grown(24), colors::ink);
    canvas.outline(field.grown(5), colors::slate, 4);
    canvas.outline(field.grown(5), colors::steel);
    canvas.outline(field.grown(1), colors::black);
    const Sheet& grounds = canvas.sheet(fmt::format("grounds/{}", theme_names[theme]));
    for (const Cell block : Cells({field_cells.w / 2, field_cells.h / 2})) {
        // Most blocks have the first frame.
        const int variant = Random(block.x * 99 + block.y).below(3 * grounds.count()) - 2 * grounds.count();
        canvas.draw(grounds[std::max(variant, 0)], block * tank_side);
    }
    const Sheet& ice = tile_sheet(canvas, theme, "ice");
    const Sheet& water = tile_sheet(canvas, theme, "water");
    for (const Cell cell : Cells(field_cells)) {
        const Tile tile = terrain.at(cell);
        if (tile != Tile::water && tile != Tile::ice) continue;
        const Rect box = cell_box(cell);
        const int shift = cell.x * 3 + cell.y * 5;
        canvas.draw(tile == Tile::ice ? ice[shift % glint_every == 0 ? 1 : 0] : water[age / ticks_per_ripple + shift],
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
    const Sheet& brick = tile_sheet(canvas, theme, "brick");
    const Sheet& steel = tile_sheet(canvas, theme, "steel");
    for (const Cell cell : Cells(field_cells)) {
        const Tile tile = terrain.at(cell);
        if (tile != Tile::brick && tile != Tile::steel) continue;
        const Sprite& sprite = (tile == Tile::brick ? brick : steel)[quarter(cell)];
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
    const Sheet& trees = canvas.sheet(fmt::format("trees/{}", theme_names[theme]));
    for (const Cell cell : Cells(field_cells)) {
        if (terrain.at(cell) != Tile::forest) continue;
        Random random(cell.x * 99 + cell.y);
        const Vec2 place = cell_box(cell).center() + cell_of(random.inside({-2, -2, 4, 4}));
        canvas.draw(trees[random.below(trees.count())], place, {.centered = true});
    }
}

}  // namespace upright::tanks

#include "lab/resample.hpp"

#include "lab/cells.hpp"
#include "lab/reshape.hpp"

namespace upright::lab {
namespace {

/// Whether a length is right to one part in a thousand of a cell's side.
bool near(float length, float wanted, float side) { return std::abs(length - wanted) <= side / 1000; }

bool is_upright(const Original& original) {
    return near(original.across.y, 0, original.across.x) && near(original.down.x, 0, original.down.y);
}

/// Upright cells of that size, with the same middle.
std::optional<Mask> sample(const Original& original, Vec2 cell) {
    const auto [across, down] = std::pair(original.across, original.down);
    const Vec2 old_size(original.cells.size());
    const Vec2 size{std::round((std::abs(across.x) * old_size.x + std::abs(down.x) * old_size.y) / cell.x),
                    std::round((std::abs(across.y) * old_size.x + std::abs(down.y) * old_size.y) / cell.y)};
    // More would make a drag stutter. One that is large already still needs room to turn.
    const float most_cells = std::max(1024.f * 1024, 4 * old_size.x * old_size.y);
    if (!(size.x <= Mask::max_side && size.y <= Mask::max_side && size.x * size.y <= most_cells)) return std::nullopt;

    Mask cells({std::max(static_cast<int>(size.x), 1), std::max(static_cast<int>(size.y), 1)});
    const float area = cross(across, down);
    for (const Cell at : Cells(cells.size())) {
        const Vec2 from_middle{(at.x + 0.5f - cells.size().w / 2.f) * cell.x,
                               (at.y + 0.5f - cells.size().h / 2.f) * cell.y};
        const Vec2 old_place = Vec2{cross(from_middle, down), cross(across, from_middle)} / area + old_size / 2;
        if (contains(Rect{{}, old_size}, old_place) && original.cells.solid(cell_of(old_place))) cells.set(at, true);
    }
    if (cells.count() == 0 && original.cells.count() > 0) return std::nullopt;
    return cells;
}

}  // namespace

std::optional<Body> resampled(Body body, Vec2 scale, Angle turn) {
    const auto stretch = [&](Vec2 v) { return Vec2(v.x * scale.x, v.y * scale.y); };
    const auto* grid = std::get_if<TileGrid>(&body.shape);
    const Vec2 old_cell = grid ? grid->tile_size : Vec2(1, 1);
    const Mask& old_cells = grid ? grid->tiles() : std::get<Mask>(body.shape);

    Original original = body.original.value_or(Original{old_cells, {old_cell.x, 0}, {0, old_cell.y}});
    original.cells.position = {};
    if (!body.original && grid && has_shaped_tiles(*grid)) original.shaped = *grid;
    original.across = rotated(stretch(original.across), turn);
    original.down = rotated(stretch(original.down), turn);

    // Tiles stretch with their grid, but a mask's pixels have one size.
    const bool as_it_was =
        is_upright(original) && (grid || (near(original.across.x, 1, 1) && near(original.down.y, 1, 1)));
    const std::optional<Mask> cells =
        as_it_was ? original.cells : sample(original, grid ? stretch(old_cell) : old_cell);
    if (!cells) return std::nullopt;

    Shape shape = *cells;
    if (grid) {
        const Vec2 tile = stretch(old_cell);
        const Vec2 first_tile{original.across.x, original.down.y};
        // The stretched size has none of the rounding that turning brings.
        const bool same = near(first_tile.x, tile.x, tile.x) && near(first_tile.y, tile.y, tile.y);
        // A slope cannot be turned within its tile, so it is whole until the grid is turned back.
        TileGrid tiles = as_it_was && original.shaped ? *original.shaped : tiles_of(*cells, {});
        tiles.position = {};
        tiles.tile_size = as_it_was && !same ? first_tile : tile;
        shape = std::move(tiles);
    }
    body.shape = translated(shape, bounds(body.shape).center() - bounds(shape).center());
    body.original = as_it_was ? std::nullopt : std::optional(original);
    return body;
}

}  // namespace upright::lab

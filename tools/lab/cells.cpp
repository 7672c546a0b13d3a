#include "lab/cells.hpp"

#include <fmt/core.h>

namespace upright::lab {
namespace {

constexpr std::string_view tile_letters = ".#/Labcd7r_^=";

/// In the order of `tile_letters`.
const std::array<TileShape, tile_letters.size()>& shapes() {
    static const std::array shapes{TileShape(),
                                   TileShape::whole(),
                                   TileShape::slope(0, 1),
                                   TileShape::slope(1, 0),
                                   TileShape::slope(0, 0.5),
                                   TileShape::slope(0.5, 1),
                                   TileShape::slope(1, 0.5),
                                   TileShape::slope(0.5, 0),
                                   TileShape::slope(0, 1).flipped_y(),
                                   TileShape::slope(1, 0).flipped_y(),
                                   TileShape(Rect{0, 0.5, 1, 0.5}),
                                   TileShape(Rect{0, 0, 1, 0.5}),
                                   TileShape(Rect{0, 0, 1, 0.25}).one_way()};
    return shapes;
}

/// Checks that they are all as long, and hold only those letters.
std::vector<Json> rows_of(const Json& json, std::string_view letters, std::string_view complaint) {
    std::vector<Json> rows = json["rows"].items(1, Mask::max_side);
    const std::size_t width = rows[0].text().size();
    if (width > Mask::max_side) rows[0].fail(fmt::format("is longer than {}", Mask::max_side));
    for (const Json& row : rows) {
        if (row.text().size() != width) row.fail("is not as long as the first row");
        if (row.text().find_first_not_of(letters) != std::string::npos) row.fail(complaint);
    }
    return rows;
}

Size size_of(const std::vector<Json>& rows) {
    return {static_cast<int>(rows[0].text().size()), static_cast<int>(rows.size())};
}

void write_letters(JsonWriter& out, Size size, FunctionRef<char(Cell)> letter_at) {
    out.key("rows").begin_list();
    for (int y = 0; y < std::max(size.h, 1); ++y) {
        std::string row;
        for (int x = 0; x < size.w; ++x) row += letter_at({x, y});
        out.value(std::string_view(row));
    }
    out.end_list();
}

}  // namespace

Mask read_mask(const Json& json) {
    const std::vector<Json> rows = rows_of(json, "#.", "may hold only # and .");
    Mask mask(size_of(rows));
    for (const Cell cell : Cells(mask.size())) mask.set(cell, rows[cell.y].text()[cell.x] == '#');
    return mask;
}

TileGrid read_tiles(const Json& json, Vec2 tile_size) {
    const std::vector<Json> rows =
        rows_of(json, tile_letters, fmt::format("may hold only the letters {}", tile_letters));
    TileGrid grid(size_of(rows), tile_size);
    for (const Cell cell : Cells(grid.size())) grid.set(cell, shapes()[tile_letters.find(rows[cell.y].text()[cell.x])]);
    return grid;
}

void write_rows(JsonWriter& out, const Mask& mask) {
    write_letters(out, mask.size(), [&](Cell cell) { return mask.solid(cell) ? '#' : '.'; });
}

void write_rows(JsonWriter& out, const TileGrid& grid) {
    write_letters(out, grid.size(), [&](Cell cell) {
        const auto* found = std::ranges::find(shapes(), grid.shape(cell));
        return found == shapes().end() ? '#' : tile_letters[found - shapes().begin()];
    });
}

bool has_shaped_tiles(const TileGrid& grid) {
    for (const Cell cell : Cells(grid.size())) {
        if (grid.solid(cell) && !grid.shape(cell).is_whole()) return true;
    }
    return false;
}

}  // namespace upright::lab

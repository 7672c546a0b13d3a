#include "import/tiled/layout.hpp"

#include <upright/error.hpp>

#include "import/tiled/values.hpp"

namespace upright::tiled {

using namespace std::string_view_literals;
using Orientation = MapLayout::Orientation;

Projection Projection::isometric(Size tile_size, int rows) {
    const Vec2 half = Vec2(tile_size) / 2;
    // Positions are measured along both diagonals, with a tile's height for each cell.
    return {.across = half,
            .down = {-half.x, half.y},
            .unit = {tile_size.h, tile_size.h},
            .origin = {static_cast<float>(rows) * half.x, 0},
            .is_isometric = true};
}

Projection Projection::of(const Map& map, const MapLayout& layout) {
    if (layout.orientation == Orientation::isometric) {
        // Even an infinite map states a height, and its screen starts from that.
        return isometric(map.tile_size, map.element.integer_or("height", 0, 0, TileMap::max_side));
    }
    if (layout.orientation != Orientation::oblique) return {};
    return {.across = {map.tile_size.w, layout.skew.y},
            .down = {layout.skew.x, map.tile_size.h},
            .unit = Vec2(map.tile_size)};
}

MapLayout read_layout(const Map& map) {
    const Element root = map.element;
    constexpr int most = TileMap::max_tile_side;
    MapLayout layout{.orientation = static_cast<Orientation>(read_choice(root, "orientation", orientation_names))};
    if (layout.orientation == Orientation::staggered || layout.orientation == Orientation::hexagonal) {
        layout.staggers_columns = read_choice(root, "staggeraxis", {{"y"sv, "x"sv}}) == 1;
        layout.staggers_even = read_choice(root, "staggerindex", {{"odd"sv, "even"sv}}) == 1;
    }
    if (layout.orientation == Orientation::hexagonal) layout.side_length = root.integer_or("hexsidelength", 0, 0, most);
    if (layout.orientation == Orientation::oblique) {
        layout.skew = {root.integer_or("skewx", 0, -most, most), root.integer_or("skewy", 0, -most, most)};
    }
    try {
        static_cast<void>(MapGrid(map.size, map.tile_size, layout));
    } catch (const Error& fault) {
        root.fail(fault.what());
    }
    return layout;
}

Vec2 shift_to_corner(const Map& map, const MapLayout& layout) {
    const MapGrid grid(map.size, map.tile_size, layout);
    if (layout.orientation == Orientation::staggered || layout.orientation == Orientation::hexagonal) {
        return grid.center_of({}) - MapGrid({2, 2}, map.tile_size, layout).center_of(map.origin);
    }
    const Projection projection = Projection::of(map, layout);
    const Vec2 position = projection.is_isometric ? Vec2(map.origin) * projection.unit.y : map.corner();
    return grid.outline_of({}).front() - projection(position);
}

}  // namespace upright::tiled

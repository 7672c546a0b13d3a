// Levels of shaped tiles, written as text.
#pragma once

#include "support.hpp"

namespace upright::test {

/// `ab` rises gently and `cd` falls, `_` is the lower half, `r` and `L` are ceilings, and `=` is one-way.
inline TileShape tile_for(char letter) {
    switch (letter) {
    case '#': return TileShape::whole();
    case '/': return TileShape::slope(0, 1);
    case '\\': return TileShape::slope(1, 0);
    case 'a': return TileShape::slope(0, 0.5);
    case 'b': return TileShape::slope(0.5, 1);
    case 'c': return TileShape::slope(1, 0.5);
    case 'd': return TileShape::slope(0.5, 0);
    case '_': return TileShape::slope(0.5, 0.5);
    case 'r': return TileShape::slope(1, 0).flipped_y();
    case 'L': return TileShape::slope(0, 1).flipped_y();
    case '=': return TileShape::whole().one_way();
    case ',': return TileShape::slope(0, 1).one_way();
    default: return {};
    }
}

inline TileGrid level(std::initializer_list<std::string_view> rows) { return {picture(rows), {16, 16}, tile_for}; }

}  // namespace upright::test

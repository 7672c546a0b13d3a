// Tile maps that were made in Tiled: their layers and objects, their picture, and their walls.
#pragma once

#include <upright/map/map_grid.hpp>
#include <upright/map/solid_tiles.hpp>
#include <upright/map/tile_map.hpp>

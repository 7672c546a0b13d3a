// Pictures whose edges run along the canvas's. Each column and each row of the canvas looks its source up in a list.
#pragma once

#include "draw/lens.hpp"
#include "draw/prepared.hpp"

namespace upright {

/// Stretches the picture from `start`, where its own top-left corner goes, to `end`, where its bottom-right one goes.
/// Both snap to whole pixels, so pictures that share an edge neither overlap nor leave a gap. If it is `transposed`,
/// its rows run up or down the canvas.
void draw_stretched(const Picture& picture, Shade shade, const Surface& surface, Point start, Point end,
                    bool transposed);

/// As an offset for `draw_gathered`, it stands for a clear column or row.
inline constexpr std::int32_t clear_offset = -far_away;

/// Pixel (x, y) of `area`, which lies inside the clip, takes `pixels[columns[x] + rows[y]]` of the picture.
void draw_gathered(const Picture& picture, Shade shade, const Surface& surface, Area area, const std::int32_t* columns,
                   const std::int32_t* rows);

}  // namespace upright

// Where a board stands on the canvas. Its cells are as large as fits, of the sizes that there are pictures for.
#pragma once

#include <upright/math/grid.hpp>
#include <upright/math/rect.hpp>

namespace upright::snake {

inline constexpr Rect screen{0, 0, 640, 360};
/// The bar along the top shows the score.
inline constexpr int bar_height = 30;

struct Layout {
    /// The side of a cell, in pixels.
    int cell;
    Rect area;

    explicit Layout(Size board)
        : cell(cell_for(board)), area(Rect::around({screen.w / 2, (screen.h + bar_height) / 2}, Vec2(board) * cell)) {}

    [[nodiscard]] Rect rect(Cell at) const { return {area.corner() + at * cell, {cell, cell}}; }
    [[nodiscard]] Vec2 center(Cell at) const { return rect(at).center(); }

private:
    static int cell_for(Size board) {
        if (board.w <= 20 && board.h <= 10) return 30;
        if (board.w <= 25 && board.h <= 13) return 24;
        return 20;
    }
};

}  // namespace upright::snake

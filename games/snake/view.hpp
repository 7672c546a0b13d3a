// What the files that show the game share.
#pragma once

#include "snake.hpp"

namespace upright::snake {

/// Where a board stands on the canvas. Its cells are as large as fits, of the sizes that there are pictures for.
struct Layout {
    static constexpr int bar_height = 30;

    int cell;
    Rect area;

    explicit Layout(Size board)
        : cell(board.w <= 20 && board.h <= 10   ? 30
               : board.w <= 25 && board.h <= 13 ? 24
                                                : 20),
          area(Rect::around({320, (360 + bar_height) / 2}, Vec2(board) * cell)) {}

    [[nodiscard]] Rect rect(Cell at) const { return {area.corner() + at * cell, {cell, cell}}; }
    [[nodiscard]] Vec2 center(Cell at) const { return rect(at).center(); }
};

/// The frames of the sheets "things20", "things24" and "things30".
enum class Picture : std::uint8_t {
    egg,
    gold,
    cage,
    toadstool,
    hedgehog,
    hedgehog_stepping,
    rock,
    arrow,
    spikes_down,
    spikes_near,
    spikes_up,
    burrow_shut,
    burrow,
    /// One for each shape, and for keys one more, that opens cages.
    key,
    lock = key + lock_shapes + 1,
    /// Two for each theme.
    ornament = lock + lock_shapes,
};

[[nodiscard]] const Sprite& picture(const Canvas& canvas, int cell, Picture first, int offset = 0);
[[nodiscard]] Color color_of(int owner);

void draw_board(Canvas& canvas, const World& world, int age);
/// `sunk` is how many cells of it have gone down its burrow.
void draw_serpent(Canvas& canvas, const World& world, const Serpent& snake, float glide, float sunk, int age);
/// The sounds and particles for something that happened on a beat.
void show_event(Tick& tick, const Snake& game, const Event& event);

}  // namespace upright::snake

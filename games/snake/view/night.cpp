// The darkness of the modifier "night". It changes nothing in the rules.
#include "snake/view/layout.hpp"
#include "snake/view/view.hpp"

namespace upright::snake {
namespace {

/// The light round a head fades over the last `fade_cells` of `sight_cells`.
constexpr float sight_cells = 5.5f;
constexpr float fade_cells = 3;
constexpr float darkest = 0.95f;
/// The darkness is drawn in square patches, with this many along the side of a cell.
constexpr int patches_per_cell = 2;

using Lamps = FixedList<Vec2, max_snakes>;

void draw_darkness(Canvas& canvas, Size board, const Lamps& lamps) {
    const Layout layout(board);
    const int side = layout.cell / patches_per_cell;
    const int columns = board.w * patches_per_cell;
    const auto darkness = [&](Cell patch) {
        const Vec2 middle = layout.area.corner() + (Vec2(patch) + Vec2(0.5, 0.5)) * side;
        float nearest = 1e6f;
        for (const Vec2 lamp : lamps) nearest = std::min(nearest, distance(lamp, middle));
        return std::clamp((nearest / layout.cell - sight_cells) / fade_cells + 1, 0.f, darkest);
    };
    for (int y = 0; y < board.h * patches_per_cell; ++y) {
        // One rectangle covers each run of patches that are equally dark.
        int x = 0;
        while (x < columns) {
            const float dark = darkness({x, y});
            int end = x + 1;
            while (end < columns && darkness({end, y}) == dark) ++end;
            canvas.fill(Rect{layout.area.corner() + Cell{x, y} * side, {(end - x) * side, side}},
                        colors::black.with_alpha(dark));
            x = end;
        }
    }
}

bool glows(const World& world, Cell cell) {
    const ItemKind item = world.items()[cell].kind;
    const bool open_burrow = world.goal_met() && world.board().at(cell).tile == Tile::burrow;
    return item == ItemKind::egg || item == ItemKind::gold || item == ItemKind::key || open_burrow;
}

}  // namespace

void draw_night(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const World& world = rules.world();
    const Layout layout(world.board().size);
    Lamps lamps;
    for (const SnakeState& snake : world.snakes()) {
        if (!rules.config().is_person(snake.owner)) continue;
        const float behind = snake.last_beat.advanced ? layout.cell * (1 - effects.glide()) : 0;
        lamps.push_back(layout.center(snake.head()) - Vec2(offset(snake.body[0].way)) * behind);
    }
    draw_darkness(canvas, world.board().size, lamps);
    for (const Cell cell : Cells(world.board().size)) {
        if (glows(world, cell))
            canvas.glow({layout.center(cell), layout.cell * 0.6f}, colors::yellow.with_alpha(0.55f));
    }
}

}  // namespace upright::snake

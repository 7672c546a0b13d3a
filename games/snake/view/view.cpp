#include "snake/view/view.hpp"

#include "snake/view/layout.hpp"

namespace upright::snake {
namespace {

/// An item is still drawn until the head that eats it has glided this far.
constexpr float swallowed_at = 0.6f;
/// A head may overlap the fence round the board by this many pixels.
constexpr int fence_overlap = 4;

float cells_in_burrow(const Rules& rules, const SnakeState& snake) {
    if (snake.status != Status::burrowed) return 0;
    if (!rules.phase().is(Phase::burrowing)) return snake.length();
    return static_cast<float>(rules.phase().age()) / rules.tuning().pauses.burrow_ticks * snake.length();
}

void draw_snakes(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const World& world = rules.world();
    const auto scope = canvas.clipped(Layout(world.board().size).area.grown(world.board().wraps ? 0 : fence_overlap));
    for (const SnakeState& snake : world.snakes()) {
        const bool gone = !snake.alive() && world.beats() > snake.crashed_on;
        if (gone) continue;
        const Item& swallowed = snake.last_beat.swallowed;
        if (swallowed.kind != ItemKind::none && effects.glide() < swallowed_at) {
            draw_item(canvas, world, effects, snake.head(), swallowed);
        }
        draw_snake(canvas, world, effects, snake, cells_in_burrow(rules, snake));
    }
}

}  // namespace

void draw_world(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const World& world = rules.world();
    draw_board(canvas, world, effects);
    for (const Cell cell : Cells(world.board().size)) {
        const Item& item = world.items()[cell];
        if (item.kind != ItemKind::none) draw_item(canvas, world, effects, cell, item);
    }
    draw_snakes(canvas, rules, effects);
    if (world.has(Modifier::night) && rules.phase().is(Phase::playing)) draw_night(canvas, rules, effects);
    effects.popups().draw(canvas);
}

void draw_hitboxes(Canvas& canvas, const World& world) {
    const Layout layout(world.board().size);
    for (const Cell cell : Cells(world.board().size)) {
        if (world.snakes().segments_on(cell) > 0) canvas.outline(layout.rect(cell), colors::lime);
        if (world.board().at(cell).solid() || world.items()[cell].kind != ItemKind::none) {
            canvas.outline(layout.rect(cell), colors::red);
        }
    }
}

}  // namespace upright::snake

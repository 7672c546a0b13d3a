// The board with what lies and moves on it, and the effects of each event.
#include "view.hpp"

#include <upright/sound/stock.hpp>

namespace upright::snake {
namespace {

constexpr float sight_cells = 5.5f;

void draw_item(Canvas& canvas, const Snake& game, Cell cell, const Item& item) {
    const World& world = game.world;
    const Layout layout(world.board.size);
    Vec2 place = layout.center(cell);
    if (item.moved == world.beats) place -= Vec2(offset(item.way)) * (layout.cell * (1 - game.glide));
    const float grown = item.born == world.beats && world.beats > 0 ? game.glide : 1;
    const float bob = sin(degrees(game.age * 5 + cell.x * 50 + cell.y * 80));
    Style style{.centered = true, .scale = {grown, grown}};
    const auto put = [&](Picture first, int frame = 0) {
        canvas.draw(picture(canvas, layout.cell, first, frame), place, style);
    };
    canvas.fill(Oval{Rect::around(place + Vec2(0, layout.cell * 0.36f), Vec2(0.66f, 0.26f) * (layout.cell * grown))},
                colors::black.with_alpha(0.25f));
    switch (item.thing) {
    case Thing::egg:
        for (const int side : {-1, 1}) {
            const Vec2 foot = place + Vec2(side * 3, layout.cell * 0.42f + side * sin(degrees(game.age * 25)) * 1.5f);
            if (world.has(Modifier::runners)) canvas.fill(Rect::around(foot, {4, 3}), colors::orange);
        }
        place.y += bob - 1;
        return put(Picture::egg);
    case Thing::locked_egg: put(Picture::egg); return put(Picture::cage);
    case Thing::gold: {
        const float left = 1 - (world.beats - item.born + game.glide) / world.tuning().gold_beats;
        canvas.glow({place, layout.cell * 1.2f}, colors::amber.with_alpha(0.5f));
        draw_meter(canvas, {place + Vec2(-9, -layout.cell / 2 - 4), {18, 2}}, left, colors::yellow);
        return put(Picture::gold);
    }
    case Thing::key: place.y += 1.5f * bob - 1; return put(Picture::key, item.shape);
    case Thing::hedgehog:
        style.flip_x = item.way == Direction::left || item.way == Direction::up;
        return put(Picture::hedgehog, game.age / 10 % 2);
    default: return put(Picture::toadstool);
    }
}

void draw_night(Canvas& canvas, const Snake& game) {
    const World& world = game.world;
    const Layout layout(world.board.size);
    FixedList<Vec2, max_snakes> lamps;
    for (const Serpent& snake : world.snakes) {
        const float behind = snake.advanced ? layout.cell * (1 - game.glide) : 0;
        if (snake.owner < game.plan->people)
            lamps.push_back(layout.center(snake.head()) - Vec2(offset(snake.body[0].way)) * behind);
    }
    const int side = layout.cell / 2;
    const int columns = world.board.size.w * 2;
    const auto darkness = [&](Cell patch) {
        float nearest = 1e6f;
        for (const Vec2 lamp : lamps)
            nearest = std::min(nearest, distance(lamp, layout.area.corner() + (Vec2(patch) + Vec2(0.5, 0.5)) * side));
        return std::clamp((nearest / layout.cell - sight_cells) / 3 + 1, 0.f, 0.95f);
    };
    for (int y = 0; y < world.board.size.h * 2; ++y) {
        for (int x = 0, end = 1; x < columns; x = end++) {
            const float dark = darkness({x, y});
            while (end < columns && darkness({end, y}) == dark) ++end;
            canvas.fill(Rect{layout.area.corner() + Cell{x, y} * side, {(end - x) * side, side}},
                        colors::black.with_alpha(dark));
        }
    }
    for (const Cell cell : Cells(world.board.size)) {
        const Thing thing = world.items[cell].thing;
        const bool wanted = thing == Thing::egg || thing == Thing::gold || thing == Thing::key ||
                            (world.goal_met() && world.board.at(cell).tile == Tile::burrow);
        if (wanted) canvas.glow({layout.center(cell), layout.cell * 0.6f}, colors::yellow.with_alpha(0.55f));
    }
}

}  // namespace

void Snake::draw(Canvas& canvas) const {
    const Layout layout(world.board.size);
    draw_board(canvas, world, age);
    for (const Cell cell : Cells(world.board.size)) {
        if (world.items[cell].thing != Thing::none) draw_item(canvas, *this, cell, world.items[cell]);
    }
    {
        const auto scope = canvas.clipped(layout.area.grown(world.board.wraps ? 0 : 4));
        for (const Serpent& snake : world.snakes) {
            const bool gone = !snake.alive() && world.beats > snake.crashed_at;
            if (gone) continue;
            if (snake.swallowed.thing != Thing::none && glide < 0.6f)
                draw_item(canvas, *this, snake.head(), snake.swallowed);
            const float down =
                stage == Stage::burrowing ? static_cast<float>(stage_age) / tuning().pauses.burrow_ticks : 1;
            draw_serpent(canvas, world, snake, glide, snake.life == Life::burrowed ? down * snake.length() : 0, age);
        }
    }
    if (world.has(Modifier::night) && stage == Stage::playing) draw_night(canvas, *this);
    popups.draw(canvas);
}

void Snake::hitboxes(Canvas& canvas) const {
    const Layout layout(world.board.size);
    for (const Cell cell : Cells(world.board.size)) {
        if (world.holds_body(cell)) canvas.outline(layout.rect(cell), colors::lime);
        if (world.board.at(cell).solid() || world.items[cell].thing != Thing::none)
            canvas.outline(layout.rect(cell), colors::red);
    }
}

void show_event(Tick& tick, const Snake& game, const Event& event) {
    const Layout layout(game.world.board.size);
    const Vec2 at = layout.center(event.cell);
    const Serpent& snake = game.world.snakes[event.snake];
    const bool ours = snake.owner < game.plan->people;
    const auto scatter = [&](Vec2 from, Color color, int count) {
        tick.burst(from, {.count = count, .color = color, .speed = 2.2f, .size = 4, .gravity = 0.05f});
    };
    switch (event.kind) {
    case Event::turned:
        if (ours) play_at(tick, "turn", at, horizontal(snake.turns.heading()) ? 1 : 1.125f);
        break;
    case Event::warped: play_at(tick, "warp", at); break;
    case Event::ate:
        play_at(tick, sounds::eat, at, ours ? 0.9f + game.chain / 10.f : 0.6f);
        scatter(at, colors::white, 10);
        break;
    case Event::ate_gold:
    case Event::took_key:
        play_at(tick, event.kind == Event::took_key ? sounds::power_up : sounds::coin, at);
        sparkle(tick, at, colors::yellow, 24);
        break;
    case Event::poisoned:
        play_at(tick, "dizzy", at);
        scatter(at, colors::violet, 20);
        break;
    case Event::crashed:
        play_at(tick, "bump", at);
        tick.shake(ours ? 6 : 2);
        sparkle(tick, at + Vec2(offset(snake.turns.heading())) * (layout.cell / 2.f), colors::yellow, 20);
        for (int i = 0; i < snake.length(); i += 1 + snake.length() / 40)
            scatter(layout.center(snake.body[i].cell), color_of(snake.owner), 4);
        break;
    case Event::burrowed: play_at(tick, "warp", at, 0.5f); break;
    case Event::burrow_opened: tick.play("open"); break;
    case Event::gold_appeared:
    case Event::egg_freed:
        play_at(tick, "twinkle", at);
        sparkle(tick, at, colors::white, 14);
        break;
    case Event::rock_rose:
        play_at(tick, "rumble", at);
        scatter(at, colors::steel, 12);
        break;
    case Event::flooded:
        tick.play("rumble");
        tick.shake(2);
        break;
    }
}

}  // namespace upright::snake

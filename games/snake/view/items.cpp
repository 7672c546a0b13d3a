// Eggs, keys, toadstools and hedgehogs.
#include <upright/kit/panels.hpp>

#include "snake/view/layout.hpp"
#include "snake/view/pictures.hpp"
#include "snake/view/view.hpp"

namespace upright::snake {
namespace {

constexpr int hedgehog_frame_ticks = 10;

void draw_feet(Canvas& canvas, Vec2 egg, int cell, int age) {
    for (const int side : {-1, 1}) {
        const Vec2 foot = egg + Vec2(side * 3, cell * 0.42f + side * sin(degrees(age * 25)) * 1.5f);
        canvas.fill(Rect::around(foot, {4, 3}), colors::orange);
    }
}

}  // namespace

void draw_item(Canvas& canvas, const World& world, const Effects& effects, Cell cell, const Item& item) {
    const Layout layout(world.board().size);
    const float glide = effects.glide();
    Vec2 place = layout.center(cell);
    if (item.moved_on == world.beats()) place -= Vec2(offset(item.way)) * (layout.cell * (1 - glide));
    const float grown = item.appeared_on == world.beats() && world.beats() > 0 ? glide : 1;
    const float bob = sin(degrees(effects.age() * 5 + cell.x * 50 + cell.y * 80));
    Style style{.centered = true, .scale = {grown, grown}};
    const auto put = [&](std::string_view name, int frame = 0) {
        canvas.draw(picture(canvas, layout.cell, name)[frame], place, style);
    };

    const Oval shadow{Rect::around(place + Vec2(0, layout.cell * 0.36f), Vec2(0.66f, 0.26f) * (layout.cell * grown))};
    canvas.fill(shadow, colors::black.with_alpha(0.25f));
    switch (item.kind) {
    case ItemKind::none: break;
    case ItemKind::egg:
        if (world.has(Modifier::runners)) draw_feet(canvas, place, layout.cell, effects.age());
        place.y += bob - 1;
        put("egg");
        break;
    case ItemKind::locked_egg:
        put("egg");
        put("cage");
        break;
    case ItemKind::gold: {
        const float time_left = 1 - (world.beats() - item.appeared_on + glide) / world.tuning().gold_beats;
        canvas.glow({place, layout.cell * 1.2f}, colors::amber.with_alpha(0.5f));
        draw_meter(canvas, {place + Vec2(-9, -layout.cell / 2 - 4), {18, 2}}, time_left, colors::yellow);
        put("gold");
        break;
    }
    case ItemKind::toadstool: put("toadstool"); break;
    case ItemKind::key:
        place.y += 1.5f * bob - 1;
        canvas.draw(key_picture(canvas, layout.cell, item.shape)[0], place, style);
        break;
    case ItemKind::hedgehog:
        style.flip_x = item.way == Direction::left || item.way == Direction::up;
        put("hedgehog", effects.age() / hedgehog_frame_ticks);
        break;
    }
}

}  // namespace upright::snake

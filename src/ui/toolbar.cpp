#include <upright/collide/overlap.hpp>
#include <upright/sound/stock.hpp>
#include <upright/ui/toolbar.hpp>

namespace upright::ui {
namespace {

constexpr float half_line_height = 7;

void draw_plate(Canvas& canvas, const Item& item, bool hovered) {
    if (item.on.value_or(false)) {
        canvas.fill(item.bounds, colors::cobalt);
        canvas.outline(item.bounds, colors::white, 2);
    } else {
        canvas.fill(item.bounds, hovered ? colors::slate : colors::ink);
        canvas.outline(item.bounds, hovered ? colors::white : colors::slate);
    }
}

/// A label that is too long, such as a document's name, shows its start.
void draw_label(Canvas& canvas, const Item& item) {
    const std::string_view label = canvas.tr(item.label);
    const Color color = item.enabled ? item.color : colors::steel;
    const Rect room = item.bounds.grown(-2);
    const float top = item.bounds.center().y - half_line_height;
    const auto scope = canvas.clipped(room);
    if (canvas.measure(label).w <= room.w) {
        canvas.text(label, {item.bounds.center().x, top}, {.color = color, .align = Align::center});
    } else {
        canvas.text(label, {room.x + 1, top}, {.color = color});
    }
}

}  // namespace

const Item* Toolbar::item_at(Vec2 position) const {
    for (const Item& item : items_) {
        if (contains(item.bounds, position)) return &item;
    }
    return nullptr;
}

bool Toolbar::point(const Pointer& pointer, const PlaySound& play_sound) const {
    const Item* item = item_at(pointer.position);
    if (item == nullptr) return false;
    if (pointer.left.pressed && item->activate) {
        play_sound(item->enabled ? sounds::move : sounds::denied);
        if (item->enabled) item->activate();
    }
    return true;
}

void Toolbar::draw(Canvas& canvas, Vec2 pointer) const {
    for (const Item& item : items_) {
        const bool hovered = contains(item.bounds, pointer);
        if (item.paint) {
            Painter painter(canvas);
            item.paint(painter, item.bounds, hovered);
            continue;
        }
        draw_plate(canvas, item, hovered);
        if (item.icon.empty()) {
            draw_label(canvas, item);
        } else {
            canvas.draw(canvas.sheet(item.icon)[item.icon_frame], item.bounds.center(), {.centered = true});
        }
    }
}

}  // namespace upright::ui

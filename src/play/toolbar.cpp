#include <upright/collide/move.hpp>
#include <upright/collide/overlap.hpp>
#include <upright/play/toolbar.hpp>
#include <upright/sound/stock.hpp>

namespace upright {

const Pointer& Cursor::update(const Desk& desk, Rect board, float cell) {
    const Pointer& mouse = desk.pointer();
    const Pad& pad = desk.pad();
    const Vec2 before = pointer_.position;
    if (mouse.moved || mouse.left.pressed || mouse.right.pressed) steered_ = false;
    if (pad.pressed(any_direction | Button::fire | Button::special)) steered_ = true;
    if (!steered_) {
        pointer_ = mouse;
        // A mouse that has never moved is nowhere.
        if (mouse.position == Vec2() && !mouse.moved) pointer_.position = before;
        return pointer_;
    }

    ticks_held_ = pad.held(any_direction) && !pad.pressed(any_direction) ? ticks_held_ + 1 : 0;
    Vec2 position = before;
    if (!contains(board, position)) {
        position += pad.axis() * std::min(1 + ticks_held_ / 5.f, 6.f);
    } else if (pad.held(any_direction) && (ticks_held_ == 0 || (ticks_held_ > 12 && ticks_held_ % 3 == 0))) {
        position =
            board.corner() + (Vec2(cell_of((position - board.corner()) / cell)) + pad.axis() + Vec2(0.5, 0.5)) * cell;
    }
    position = keep_inside(position, Rect(Tool::canvas_size));
    const auto state = [&](Button button) {
        return Pointer::Switch{pad.held(button), pad.pressed(button), pad.released(button)};
    };
    return pointer_ = {position, position != before, state(Button::fire), state(Button::special), mouse.wheel};
}

void Cursor::draw(Canvas& canvas) const {
    if (!steered_) return;
    const Vec2 tip = pointer_.position;
    const std::array arrow{tip, tip + Vec2(9, 9), tip + Vec2(4, 9), tip + Vec2(0, 13)};
    canvas.fill(arrow, colors::white);
    canvas.outline(arrow, colors::black);
}

std::function<void(Desk&)> running(DocumentCommand command) {
    return [command](Desk& desk) { desk.run(command); };
}

const ToolButton* button_at(std::span<const ToolButton> buttons, Vec2 position) {
    for (const ToolButton& button : buttons) {
        if (contains(button.bounds, position)) return &button;
    }
    return nullptr;
}

bool press_buttons(std::span<const ToolButton> buttons, const Pointer& pointer, Desk& desk) {
    const ToolButton* button = button_at(buttons, pointer.position);
    if (button && pointer.left.pressed) {
        desk.play_sound(sounds::move);
        button->press(desk);
    }
    return button != nullptr;
}

void draw_buttons(Canvas& canvas, std::span<const ToolButton> buttons, Vec2 pointer) {
    for (const ToolButton& button : buttons) {
        const Rect bounds = button.bounds;
        const bool hovered = contains(bounds, pointer);
        canvas.fill(bounds, button.on ? colors::cobalt : hovered ? colors::slate : colors::ink);
        canvas.outline(bounds, button.on || hovered ? colors::white : colors::slate, button.on ? 2 : 1);
        if (button.icon.empty()) {
            // A label that is too long, such as a document's name, shows its start.
            const std::string_view label = canvas.tr(button.label);
            const Rect room = bounds.grown(-2);
            const auto scope = canvas.clipped(room);
            if (canvas.measure(label).w <= room.w) {
                canvas.text(label, bounds.center() - Vec2(0, 7), {.color = button.color, .align = Align::center});
            } else {
                canvas.text(label, {room.x + 1, bounds.center().y - 7}, {.color = button.color});
            }
        } else {
            canvas.draw(canvas.sheet(button.icon)[button.icon_frame], bounds.center(), {.centered = true});
        }
    }
}

}  // namespace upright

#include "lab/editor.hpp"

#include "lab/reshape.hpp"

namespace upright::lab {

void Editor::open(Scene scene) {
    forget_selection();
    finished_change_ = false;
    bench_.open(std::move(scene));
}

void Editor::restore(Scene scene) {
    const Lens lens = bench_.lens;
    open(std::move(scene));
    bench_.lens = lens;
}

void Editor::point(const Pointer& pointer) {
    Lens& lens = bench_.lens;
    if (pointer.wheel != 0) {
        const Vec2 under = lens.back(pointer.position);
        lens.zoom = std::clamp(lens.zoom * (pointer.wheel > 0 ? 1.25f : 0.8f), 1e-7f, 64.f);
        lens.offset = pointer.position - under * lens.zoom;
    }
    if (pointer.left.pressed && contains(Bench::area, pointer.position)) take_grip(pointer.position);
    if (pointer.moved && dragging()) drag(pointer.position);
    if (!pointer.left.held) let_go();
}

void Editor::step(const Desk& desk) {
    if (dragging() && grip_ != Grip::pan) bench_.restart();
    bench_.step(desk);
}

void Editor::add_body(const Shape& shape) {
    let_go();
    selected_ = static_cast<int>(scene().bodies.size());
    const Vec2 place = cell_of(bench_.lens.back({120 + selected_ % 6 * 80, 110}));
    bench_.scene.bodies.push_back({translated(shape, place)});
    finish_change();
}

void Editor::remove_body() {
    if (selected_ < 0) return;
    bench_.scene.bodies.erase(bench_.scene.bodies.begin() + selected_);
    forget_selection();
    finish_change();
}

void Editor::toggle_slide() {
    if (selected_ < 0) return;
    let_go();
    bench_.scene.bodies[selected_].slides ^= true;
    finish_change();
}

void Editor::let_go() {
    grip_ = Grip::none;
    if (std::exchange(dragged_, false)) finished_change_ = true;
}

void Editor::draw(Canvas& canvas) const {
    bench_.draw(canvas);
    if (selected_ < 0) return;
    for (const Grip grip : handles) {
        canvas.draw(canvas.sheet("handles")[static_cast<int>(grip)], handle(grip), {.centered = true});
    }
}

std::string_view Editor::help(Vec2 pointer) const {
    switch (handle_at(pointer)) {
    case Grip::resize: return "Drag to resize.";
    case Grip::turn: return "Drag to turn.";
    case Grip::aim: return "Drag to set its motion.";
    default: return scene().note;
    }
}

Vec2 Editor::handle(Grip grip) const {
    const Body& body = scene().bodies[selected_];
    const Rect box = bounds(body.shape);
    if (grip == Grip::resize) return bench_.lens({box.right(), box.bottom()}) + Vec2(8, 8);
    if (grip == Grip::turn) return bench_.lens({box.center().x, box.y}) - Vec2(0, 13);
    return body.motion == Vec2() ? bench_.lens({box.right(), box.center().y}) + Vec2(15, -6)
                                 : bench_.lens(box.center() + body.motion);
}

Editor::Grip Editor::handle_at(Vec2 position) const {
    for (const Grip grip : handles) {
        if (selected_ >= 0 && within(position, handle(grip), 8)) return grip;
    }
    return Grip::none;
}

void Editor::take_grip(Vec2 position) {
    let_go();
    grip_ = handle_at(position);
    if (grip_ == Grip::none) {
        selected_ = bench_.body_at(position);
        grip_ = selected_ >= 0 ? Grip::move : Grip::pan;
    }
    gripped_at_ = bench_.lens.back(position);
    if (selected_ >= 0) gripped_ = scene().bodies[selected_];
}

void Editor::drag(Vec2 position) {
    if (grip_ == Grip::pan) {
        bench_.lens.offset = position - gripped_at_ * bench_.lens.zoom;
        return;
    }
    Body& body = bench_.scene.bodies[selected_];
    const Vec2 middle = bounds(gripped_.shape).center();
    const Vec2 from = gripped_at_ - middle;
    const Vec2 to = bench_.lens.back(position) - middle;
    const auto factor = [](float now, float before) { return before > 0 ? std::clamp(now / before, 0.1f, 10.f) : 1; };
    // Whole steps make it easy to have two shapes only touch.
    if (grip_ == Grip::move)
        body.shape = translated(gripped_.shape, {std::round(to.x - from.x), std::round(to.y - from.y)});
    if (grip_ == Grip::resize)
        body.shape = reshaped(gripped_.shape, middle, {factor(to.x, from.x), factor(to.y, from.y)});
    if (grip_ == Grip::turn) body.shape = reshaped(gripped_.shape, middle, {1, 1}, angle_of(to) - angle_of(from));
    if (grip_ == Grip::aim) body.motion = length(to) * bench_.lens.zoom > 12 ? to : Vec2();
    dragged_ = true;
    bench_.solve();
}

void Editor::finish_change() {
    finished_change_ = true;
    bench_.solve();
}

void Editor::forget_selection() {
    selected_ = -1;
    grip_ = Grip::none;
    dragged_ = false;
}

}  // namespace upright::lab

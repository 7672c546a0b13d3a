#include "lab/editor.hpp"

#include "lab/reshape.hpp"

namespace upright::lab {
namespace {

/// A body as its file gives it back, unless that is an error or loses the shape to rounding.
std::optional<Body> read_back(const Body& body) {
    try {
        Body again = read_body(Json::parse({"", write_body(body)}));
        return is_empty(again.shape) ? std::nullopt : std::optional(std::move(again));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

void Editor::open(Scene scene) {
    forget_selection();
    finished_change_ = false;
    json_size_.reset();
    bench_.open(std::move(scene));
}

void Editor::restore(Scene scene) {
    const Camera camera = bench_.camera;
    open(std::move(scene));
    bench_.camera = camera;
}

void Editor::point(const Pointer& pointer) {
    Camera& camera = bench_.camera;
    if (pointer.wheel != 0) {
        const Vec2 under = camera.back(pointer.position);
        camera.zoom = std::clamp(camera.zoom * (pointer.wheel > 0 ? 1.25f : 0.8f), 1e-7f, 64.f);
        camera.offset = pointer.position - under * camera.zoom;
    }
    if (pointer.left.pressed && contains(Bench::area, pointer.position)) take_grip(pointer.position);
    if (pointer.moved && dragging()) drag(pointer.position);
    if (!pointer.left.held) let_go();
}

void Editor::step(const ToolContext& context, Buttons keys) {
    bench_.step_crowd(context);
    // What is held must not run away from the pointer.
    if (!dragging() || grip_ == Grip::pan) bench_.step_bodies(keys);
}

void Editor::add_body(const Shape& shape) {
    let_go();
    const int index = static_cast<int>(scene().bodies.size());
    const Vec2 place = bench_.camera.back({120 + index % 6 * 80, 110});
    if (!put(index, Body{translated(shape, {std::floor(place.x), std::floor(place.y)})})) return;
    selected_ = index;
    finished_change_ = true;
}

void Editor::remove_body() {
    if (selected_ < 0) return;
    bench_.scene.bodies.erase(bench_.scene.bodies.begin() + selected_);
    forget_selection();
    json_size_.reset();
    bench_.solve();
    finished_change_ = true;
}

void Editor::toggle_slide() {
    if (selected_ < 0) return;
    let_go();
    Body body = *selected();
    body.slides = !body.slides;
    if (put(selected_, body)) finished_change_ = true;
}

void Editor::change_role() {
    if (selected_ < 0) return;
    let_go();
    Body body = *selected();
    if (body.role == Role::solid) {
        body.role = Role::one_way;
    } else {
        body.role = body.role == Role::one_way && can_walk(body.shape) ? Role::walker : Role::solid;
    }
    if (put(selected_, body)) finished_change_ = true;
}

void Editor::let_go() {
    grip_ = Grip::none;
    if (std::exchange(dragged_, false) && write_body(*selected()) != write_body(gripped_)) finished_change_ = true;
}

void Editor::draw(Canvas& canvas) const {
    bench_.draw(canvas);
    if (selected_ < 0) return;
    for (const Grip grip : handles) {
        canvas.draw(canvas.sheet("handles")[static_cast<int>(grip)], handle(grip), {.centered = true});
    }
}

std::string_view Editor::help(Vec2 pointer) const {
    if (refused_) return "That is too large, too small or too far away for a scene.";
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
    if (grip == Grip::resize) return bench_.camera({box.right(), box.bottom()}) + Vec2(8, 8);
    if (grip == Grip::turn) return bench_.camera({box.center().x, box.y}) - Vec2(0, 13);
    return body.motion == Vec2() ? bench_.camera({box.right(), box.center().y}) + Vec2(15, -6)
                                 : bench_.camera(box.center() + body.motion);
}

Editor::Grip Editor::handle_at(Vec2 position) const {
    for (const Grip grip : handles) {
        if (selected_ >= 0 && within(position, handle(grip), 8)) return grip;
    }
    return Grip::none;
}

void Editor::take_grip(Vec2 position) {
    let_go();
    refused_ = false;
    gripped_offset_ = {};
    grip_ = handle_at(position);
    if (grip_ == Grip::none) {
        const Bench::Pick pick = bench_.body_at(position);
        selected_ = pick.body;
        gripped_offset_ = pick.offset;
        grip_ = selected_ >= 0 ? Grip::move : Grip::pan;
    }
    gripped_at_ = bench_.camera.back(position);
    if (selected_ >= 0) gripped_ = scene().bodies[selected_];
}

void Editor::drag(Vec2 position) {
    if (grip_ == Grip::pan) {
        bench_.camera.offset = position - gripped_at_ * bench_.camera.zoom;
        return;
    }
    // Dragging a body that is under way makes it start there, which an unsteady click must not do.
    if (!dragged_ && gripped_offset_ != Vec2() && within(position, bench_.camera(gripped_at_), 3)) return;
    if (!dragged_ && position == bench_.camera(gripped_at_)) return;
    if (!put(selected_, dragged_to(bench_.camera.back(position)))) return;
    dragged_ = true;
    bench_.restart();
}

std::optional<Body> Editor::dragged_to(Vec2 place) const {
    const Vec2 middle = bounds(gripped_.shape).center();
    const Vec2 from = gripped_at_ - middle;
    const Vec2 to = place - middle;
    const auto factor = [](float now, float before) { return before > 0 ? std::clamp(now / before, 0.1f, 10.f) : 1; };
    if (grip_ == Grip::resize) return reshaped(gripped_, {factor(to.x, from.x), factor(to.y, from.y)});
    if (grip_ == Grip::turn) return reshaped(gripped_, {1, 1}, angle_of(to) - angle_of(from));
    Body body = gripped_;
    if (grip_ == Grip::aim) {
        body.motion = length(to) * bench_.camera.zoom > 12 ? to : Vec2();
    } else {
        // Whole steps make it easy to have two shapes only touch.
        const Vec2 step = to - from + gripped_offset_;
        body.shape = translated(body.shape, {std::round(step.x), std::round(step.y)});
    }
    return body;
}

bool Editor::put(int index, const std::optional<Body>& body) {
    std::vector<Body>& bodies = bench_.scene.bodies;
    const bool adds = index == std::ssize(bodies);
    refused_ = true;
    std::optional<Body> stored = body && index < Scene::max_bodies ? read_back(*body) : std::nullopt;
    if (!stored) return false;

    if (!json_size_) json_size_ = JsonSize::of(write_scene(scene()));
    const JsonSize others =
        adds ? *json_size_ + JsonSize::of(", ") : *json_size_ - JsonSize::of(write_body(bodies[index]));
    const JsonSize json_size = others + JsonSize::of(write_body(*stored));
    if (!json_size.fits()) return false;

    refused_ = false;
    json_size_ = json_size;
    if (adds) {
        bodies.push_back(std::move(*stored));
    } else {
        bodies[index] = std::move(*stored);
    }
    bench_.solve();
    return true;
}

void Editor::forget_selection() {
    selected_ = -1;
    grip_ = Grip::none;
    dragged_ = false;
    refused_ = false;
}

}  // namespace upright::lab

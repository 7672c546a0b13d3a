#include <fmt/core.h>

#include <upright/play/pad.hpp>

namespace upright {

Buttons Pad::button_named(std::string_view action) const { return controls_ ? controls_->action(action) : Buttons(); }

void Pad::require(std::string_view Controls::*control, std::string_view name) const {
    if (!controls_ || !(controls_->*control).empty()) return;
    throw Error(
        fmt::format("the game reads pad.{0}(), so its GameInfo needs .controls = {{.{0} = \"What it does\"}}", name));
}

Vec2 Pad::stick() const {
    require(&Controls::stick, "stick");
    return now_.stick == StickTilt() ? normalized(axis()) : now_.stick.vector();
}

Vec2 Pad::aim() const {
    require(&Controls::aim, "aim");
    return now_.aim.vector();
}

float Pad::left_trigger() const {
    require(&Controls::left_trigger, "left_trigger");
    return now_.left_trigger / 255.f;
}

float Pad::right_trigger() const {
    require(&Controls::right_trigger, "right_trigger");
    return now_.right_trigger / 255.f;
}

Vec2 Pad::pointer() const {
    if (controls_ && !controls_->reads_pointer()) require(&Controls::pointer, "pointer");
    return now_.pointer;
}

int Pad::wheel() const {
    if (controls_ && !controls_->reads_pointer()) require(&Controls::wheel, "wheel");
    return now_.wheel;
}

std::string_view Pad::text() const {
    require(&Controls::text, "text");
    return now_.text.view();
}

}  // namespace upright

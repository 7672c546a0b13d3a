#include "shell/input/gate.hpp"

namespace upright::shell {
namespace {

constexpr double double_click_seconds = 0.5;
/// In canvas heights: about a fingertip on a phone.
constexpr float double_click_reach = 0.06f;

bool is_repeat(const InputEvent& input) {
    const auto* down = input.as<event::KeyDown>();
    return input.event == nullptr || (down && down->press.repeat);
}

bool is_click(const InputEvent& input) {
    return input.pointer && (input.pointer->left.pressed || input.pointer->right.pressed);
}

bool is_press(const InputEvent& input) {
    const auto* button = input.as<event::PadPress>();
    const bool goes_down = input.as<event::KeyDown>() || (button && button->down) || is_click(input);
    return !is_repeat(input) && (goes_down || input.command || input.game_button || input.rewind);
}

}  // namespace

void Gate::shut(double now, GateDelay delay) {
    shut_at_ = now;
    delay_ = delay;
    // The press that chose this screen from a menu is no mashing.
    if (delay.quiet == 0) pressed_at_ = long_ago;
    drawn_ = open_ = has_key_ = has_click_ = false;
}

void Gate::note_drawn(Size canvas) {
    drawn_ = true;
    canvas_ = canvas;
}

bool Gate::update(double now) {
    if (open_ || !drawn_ || now < opens_at()) return false;
    return open_ = true;
}

InputEvent Gate::filter(InputEvent input, double now, bool playing) {
    update(now);
    if (is_click(input)) input.second_click = note_click(input.pointer->position, now);
    const bool admitted = admits(input);
    // Asking for a pause is no mashing, and must not hold up the menu that it brings.
    if (is_press(input) && !input.pause) pressed_at_ = now;
    if (admitted || playing) return input;
    // Nobody presses these two by mashing, so they need only have seen the screen.
    return {.pause = drawn_ && input.pause, .rewind = input.rewind, .typed = input.typed, .menu_key = input.menu_key};
}

bool Gate::admits(const InputEvent& input) {
    if (is_repeat(input)) return has_key_;
    // The second half of a double click belongs to whichever screen had the first.
    if (is_click(input)) return has_click_ = open_ && (!input.second_click || has_click_);
    if (is_press(input)) return has_key_ = open_;
    if (input.pointer && (input.pointer->left.held || input.pointer->left.released)) return has_click_;
    return true;
}

bool Gate::note_click(Vec2 position, double now) {
    const Vec2 place = (position - Vec2(canvas_) / 2) / static_cast<float>(canvas_.h);
    const bool doubles = now < clicked_at_ + double_click_seconds && within(place, clicked_place_, double_click_reach);
    clicked_at_ = now;
    clicked_place_ = place;
    return doubles;
}

}  // namespace upright::shell

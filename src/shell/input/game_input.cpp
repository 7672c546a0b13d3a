#include "shell/input/game_input.hpp"

namespace upright::shell {

void GameInput::begin(const Match& match) {
    context_.devices.seat(match.players());
    canvas_ = match.info().canvas;
    if (match.ticks() == 0) pointer_ = {};
    pointer_kind_ = PointerKind::none;
    clicks_ = {};
    update_queue();
    queue_.drop_taps();
}

void GameInput::handle(const InputEvent& input) {
    if (playing_ && context_.devices.event_count() != starting_event_) {
        if (input.pointer) point(input, *input.pointer);
        queue_.type(0, input.text);
    }
    if (input.takes_up_gamepad && clicks_.empty()) pointer_kind_ = PointerKind::none;
    update_queue();
}

void GameInput::set_playing(bool playing) {
    playing_ = playing;
    starting_event_ = context_.devices.event_count();
    has_clicked_ = false;
    context_.devices.set_typing(false);
    rumble_.stop();
    update_queue();
    queue_.drop_taps();
}

void GameInput::after_tick(const Match& match) {
    rumble_.play(match);
    const bool typing = match.output().wants_text && !match.info().controls.text.empty();
    if (typing == context_.devices.typing()) return;
    context_.devices.set_typing(typing);
    update_queue();
}

void GameInput::point(const InputEvent& input, const Pointer& pointer) {
    if (!pointer.moved && input.clicked.empty() && pointer.wheel == 0) return;
    // A small canvas is enlarged while a message is shown over it.
    const Vec2 picture(context_.picture);
    pointer_ = {pointer.position.x / (picture.x / canvas_.w), pointer.position.y / (picture.y / canvas_.h)};
    pointer_kind_ = input.as<event::PointerState>()->finger ? PointerKind::finger : PointerKind::mouse;
    // A double click on Play or Resume is no shot. A finger that comes back so soon means to steer.
    const bool meant_for_menu = input.second_click && !has_clicked_ && pointer_kind_ == PointerKind::mouse;
    if (!meant_for_menu) clicks_ |= input.clicked;
    has_clicked_ |= !input.clicked.empty();
    queue_.turn_wheel(0, pointer.wheel);
}

void GameInput::update_queue() {
    clicks_ = Buttons::from_bits(clicks_.bits() & context_.devices.clicks().bits());
    for (int player = 0; player < max_players; ++player) {
        PlayerInput input = context_.devices.held(player);
        if (player == 0) {
            input |= clicks_;
            input.point_at(pointer_, pointer_kind_);
        }
        queue_.set(player, input);
    }
}

}  // namespace upright::shell

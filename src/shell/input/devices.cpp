#include "shell/input/devices.hpp"

#include <algorithm>

#include "shell/input/game_bindings.hpp"
#include "shell/input/key_roles.hpp"

namespace upright::shell {
namespace {

constexpr double repeat_delay = 0.35;
constexpr double repeat_period = 0.07;
constexpr float touch_dead_zone = 0.15f;
constexpr float trigger_dead_zone = 0.05f;

Direction main_direction(Vec2 stick) {
    if (std::abs(stick.x) > std::abs(stick.y)) return stick.x < 0 ? Direction::left : Direction::right;
    return stick.y < 0 ? Direction::up : Direction::down;
}

Pointer::Switch switch_of(bool before, bool now) {
    return {.held = now, .pressed = now && !before, .released = before && !now};
}

/// From 0 at the edge of the dead zone to 1 a little short of the rim, which a worn stick no longer reaches.
float past_dead_zone(float reach, float dead_zone) {
    constexpr float rim = 0.95f;
    return reach > dead_zone ? std::min((reach - dead_zone) / (rim - dead_zone), 1.f) : 0;
}

StickTilt tilt_of(Vec2 stick, float dead_zone) {
    const float reach = length(stick);
    return reach > dead_zone ? stick * (past_dead_zone(reach, dead_zone) / reach) : Vec2();
}

Buttons clicks_of(const event::PointerState& state) {
    Buttons clicks;
    if (state.left) clicks |= Button::click;
    if (state.right) clicks |= Button::right_click;
    if (state.middle) clicks |= Button::middle_click;
    return clicks;
}

}  // namespace

void Devices::bind_for(const GameInfo* game) {
    game_ = game;
    bindings_ = bindings_for(settings_, game);
}

void Devices::set_typing(bool on) {
    if (std::exchange(typing_, on) == on) return;
    typed_key_ = Key::none;
    drops_text_ = false;
    for (std::size_t key = 0; on && key < keys_.size(); ++key) {
        if (is_typing_key(static_cast<Key>(key))) keys_.reset(key);
    }
}

InputEvent Devices::read(const Event& event) {
    ++event_count_;
    InputEvent input{.event = &event};
    std::visit([&](const auto& kind) { take(kind, input); }, event);
    return input;
}

void Devices::consume(const Event& event) {
    if (const auto* touch = std::get_if<event::TouchButtons>(&event)) touch_consumed_ = touch->held;
    if (const auto* down = std::get_if<event::KeyDown>(&event)) keys_.reset(static_cast<int>(down->press.key));
    if (const auto* press = std::get_if<event::PadPress>(&event)) {
        gamepad(press->device).buttons.reset(static_cast<int>(press->button));
    }
}

std::optional<Command> Devices::repeat(double now) {
    if (!repeating_) return std::nullopt;
    if (!repeat_at_) repeat_at_ = now + repeat_delay;
    if (now < *repeat_at_) return std::nullopt;
    repeat_at_ = now + repeat_period;
    return repeating_;
}

void Devices::seat(int players) {
    players_ = std::clamp(players, 1, max_players);
    int player = std::max(0, players_ - static_cast<int>(gamepads_.size()));
    for (Gamepad& pad : gamepads_) pad.player = player < players_ ? player++ : no_player;
}

bool Devices::has_gamepad(int player) const {
    return std::any_of(gamepads_.begin(), gamepads_.end(), [&](const Gamepad& pad) { return drives(pad, player); });
}

template <class Device>
Buttons Devices::buttons_of(const Device& device) const {
    Buttons buttons;
    for (int button = 0; button < static_cast<int>(button_names.size()); ++button) {
        if (holds(device, static_cast<Action>(button))) buttons |= static_cast<Button>(button);
    }
    for (int index = 0; game_ != nullptr && index < game_->controls.actions.size(); ++index) {
        if (holds(device, own_action(index))) buttons |= action_button(index);
    }
    return buttons;
}

std::vector<int> Devices::in_hands_of(int player) const {
    std::vector<int> devices;
    // A lone player may pick up any gamepad, and the others lie on the table.
    for (const Gamepad& pad : gamepads_) {
        if (players_ == 1 ? player == 0 && pad.device == last_used_ : pad.player == player)
            devices.push_back(pad.device);
    }
    if (player == 0 && last_used_ == Host::touch_screen) devices.push_back(Host::touch_screen);
    return devices;
}

PlayerInput Devices::held(int player) const {
    if (player >= players_) return {};
    PlayerInput input = buttons_of(keyboard_layout(player, players_));
    for (const Gamepad& pad : gamepads_) {
        if (drives(pad, player)) add_gamepad(pad, input);
    }
    if (player == 0) add_touch(input);
    // People press Enter in a game's own menus, which read Fire.
    for (const Key key : {Key::enter, Key::keypad_enter}) {
        if (players_ == 1 && held(key) && !bound(key)) input |= Button::fire;
    }
    return input;
}

void Devices::add_gamepad(const Gamepad& pad, PlayerInput& input) const {
    const auto [stick, aim] = pad.tilts;
    input |= buttons_of(pad);
    // The directions let go later than the stick comes to rest, and would stand in for it at full tilt.
    if (stick != StickTilt() || game_ == nullptr || game_->controls.stick.empty()) input |= pad.stick;
    if (stick != StickTilt()) input.stick = stick;
    if (aim != StickTilt()) input.aim = aim;
    const auto pull = [&](int side, PadButton button) {
        const float reach = pad.pulls[side].value_or(pad.buttons[static_cast<int>(button)] ? 1 : 0);
        return static_cast<std::uint8_t>(std::lround(255 * past_dead_zone(reach, trigger_dead_zone)));
    };
    input.left_trigger = std::max(input.left_trigger, pull(0, PadButton::left_trigger));
    input.right_trigger = std::max(input.right_trigger, pull(1, PadButton::right_trigger));
}

void Devices::add_touch(PlayerInput& input) const {
    input |= touch_.held.without(touch_consumed_);
    if (const StickTilt stick = tilt_of(touch_.stick, touch_dead_zone); stick != StickTilt()) {
        input.stick = stick;
        input |= directions_of(touch_.stick, 2 * touch_dead_zone);
    }
    if (const StickTilt aim = tilt_of(touch_.aim, touch_dead_zone); aim != StickTilt()) input.aim = aim;
    if (touch_.left_trigger) input.left_trigger = 255;
    if (touch_.right_trigger) input.right_trigger = 255;
}

Buttons Devices::clicks() const { return clicks_of(pointer_); }

bool Devices::rewind_held() const {
    for (int player = 0; player < players_; ++player) {
        if (holds(keyboard_layout(player, players_), Action::rewind)) return true;
    }
    const auto rewinds = [&](const Gamepad& pad) { return holds(pad, Action::rewind); };
    return touch_.rewind || std::any_of(gamepads_.begin(), gamepads_.end(), rewinds);
}

Buttons Devices::held_for_tool() const {
    constexpr std::array keys{Key::left, Key::up, Key::right, Key::down, Key::space};
    Buttons buttons;
    for (std::size_t button = 0; button < keys.size(); ++button) {
        if (held(keys[button])) buttons |= static_cast<Button>(button);
    }
    for (const Gamepad& pad : gamepads_) buttons |= buttons_of(pad) | pad.stick;
    return buttons;
}

bool Devices::bound(Key key) const {
    if (typing_ && is_typing_key(key)) return false;
    for (int player = 0; player < players_; ++player) {
        for (int action = 0; action < Bindings::most_actions; ++action) {
            const Layout layout = keyboard_layout(player, players_);
            if (bindings_.binds(layout, static_cast<Action>(action), static_cast<Code>(key))) return true;
        }
    }
    return false;
}

void Devices::take(const event::KeyDown& down, InputEvent& input) {
    const KeyPress& press = down.press;
    input.typed = true;
    // A phone's keyboard sends some keys too.
    if (!typing_) last_used_.reset();
    if (typing_ && is_typing_key(press.key)) {
        type_key(press, input);
        return;
    }
    input.command = command_of(press);
    if (press.repeat) return;
    keys_.set(static_cast<int>(press.key));
    input.pause = press.key == Key::escape;
    input.menu_key = is_menu_key(Layout::alone, static_cast<Code>(press.key));
    for (int player = 0; player < players_; ++player) {
        note_bound_actions(keyboard_layout(player, players_), static_cast<Code>(press.key), input);
    }
}

void Devices::type_key(const KeyPress& press, InputEvent& input) {
    if (!press.repeat) typed_key_ = press.key;
    // The key that has opened a field for text must not fill it.
    drops_text_ = press.key != typed_key_;
    if (drops_text_) return;
    if (press.key == Key::backspace) input.text = "\b";
    if ((press.key == Key::enter || press.key == Key::keypad_enter) && !press.repeat) input.text = "\n";
}

void Devices::take(const event::TextTyped& typed, InputEvent& input) const {
    if (typing_ && !drops_text_) input.text = typed.text;
}

void Devices::take(const event::KeyUp& up, InputEvent& /*input*/) {
    keys_.reset(static_cast<int>(up.key));
    drops_text_ = false;
}

void Devices::take(const event::PadPlugged& plug, InputEvent& /*input*/) {
    if (plug.plugged) {
        gamepad(plug.device);
        return;
    }
    std::erase_if(gamepads_, [&](const Gamepad& pad) { return pad.device == plug.device; });
    repeating_.reset();
}

void Devices::take(const event::PadPress& press, InputEvent& input) {
    gamepad(press.device).buttons.set(static_cast<int>(press.button), press.down);
    const std::optional<Command> command = menu_command(press.button);
    if (!press.down) {
        if (command == repeating_) repeating_.reset();
        return;
    }
    take_up(gamepad(press.device), input);
    input.command = command;
    input.pause = press.button == PadButton::start;
    input.menu_key = is_menu_key(Layout::gamepad, static_cast<Code>(press.button));
    note_bound_actions(Layout::gamepad, static_cast<Code>(press.button), input);
    if (command && *command <= Command::down) start_repeating(*command);
}

void Devices::take(const event::PadStick& stick, InputEvent& input) {
    Gamepad& pad = gamepad(stick.device);
    const float dead_zone = settings_.dead_zone / 100.f;
    const StickTilt tilt = tilt_of(stick.position, dead_zone);
    const bool rested = std::exchange(pad.tilts[stick.right], tilt) == StickTilt();
    if (tilt != StickTilt() && (rested || stick.right)) take_up(pad, input);
    if (stick.right) return;
    const Buttons before = pad.stick;
    pad.stick = directions_of(stick.position, dead_zone, before);
    if (pad.stick == before) return;
    if (repeating_ && pad.stick.has(static_cast<Direction>(*repeating_))) return;
    repeating_.reset();
    if (pad.stick.empty()) return;
    input.command = static_cast<Command>(main_direction(stick.position));
    start_repeating(*input.command);
}

void Devices::take(const event::PadTrigger& trigger, InputEvent& /*input*/) {
    gamepad(trigger.device).pulls[trigger.right] = trigger.pull;
}

void Devices::take_up(const Gamepad& pad, InputEvent& input) {
    if (!drives(pad, 0)) return;
    last_used_ = pad.device;
    input.takes_up_gamepad = true;
}

void Devices::take(const event::PointerState& state, InputEvent& input) {
    input.clicked = clicks_of(state).without(clicks());
    if (!input.clicked.empty()) last_used_ = state.finger ? std::optional(Host::touch_screen) : std::nullopt;
    input.pointer = Pointer{.position = state.position,
                            .moved = state.position != pointer_.position,
                            .left = switch_of(pointer_.left, state.left),
                            .right = switch_of(pointer_.right, state.right),
                            .wheel = state.wheel};
    if (input.pointer->right.pressed) input.command = Command::back;
    pointer_ = state;
}

void Devices::take(const event::TouchButtons& touch, InputEvent& input) {
    input.pause = touch.pause && !touch_.pause;
    input.rewind = touch.rewind && !touch_.rewind;
    const Buttons pressed = touch.held.without(touch_.held);
    input.game_button = !pressed.empty();
    if (touch.held != touch_.held) repeating_.reset();
    touch_ = touch;
    touch_consumed_ = Buttons::from_bits(touch_consumed_.bits() & touch.held.bits());
    last_used_ = Host::touch_screen;

    // On a phone held upright, these are easier to hit than a menu's rows.
    for (const Direction way : {Direction::left, Direction::right, Direction::up, Direction::down}) {
        if (pressed.has(way)) input.command = static_cast<Command>(way);
    }
    if (input.command) start_repeating(*input.command);
    if (pressed.has(Button::fire)) input.command = Command::confirm;
    if (input.pause) input.command = Command::back;
}

void Devices::take(const event::Focus& focus, InputEvent& /*input*/) {
    focused_ = focus.focused;
    if (focused_) return;
    keys_.reset();
    touch_ = {};
    pointer_.left = pointer_.right = pointer_.middle = false;
    repeating_.reset();
    for (Gamepad& pad : gamepads_) pad = {.device = pad.device, .player = pad.player};
}

Devices::Gamepad& Devices::gamepad(int device) {
    for (Gamepad& pad : gamepads_) {
        if (pad.device == device) return pad;
    }
    // The others keep their players, so a gamepad that comes back in mid-game finds its own player free.
    int player = players_ - 1;
    while (player > no_player && has_gamepad(player)) --player;
    return gamepads_.emplace_back(Gamepad{.device = device, .player = player});
}

void Devices::note_bound_actions(Layout layout, Code code, InputEvent& input) const {
    const auto binds = [&](Action action) { return bindings_.binds(layout, action, code); };
    input.pause |= binds(Action::pause);
    input.rewind |= binds(Action::rewind);
    input.game_button |= binds(Action::fire) || binds(Action::special) || binds(Action::focus);
    for (int index = 0; index < max_actions; ++index) input.game_button |= binds(own_action(index));
}

void Devices::start_repeating(Command command) {
    repeating_ = command;
    repeat_at_.reset();
}

std::optional<Command> Devices::command_of(const KeyPress& press) const {
    std::optional<Command> command;
    // A lone player's own directions and fire work too, where they are not a menu's key already.
    for (int action = 0; action <= static_cast<int>(Action::fire); ++action) {
        if (settings_.bindings.binds(Layout::alone, static_cast<Action>(action), static_cast<Code>(press.key))) {
            command = static_cast<Command>(action);
        }
    }
    if (const std::optional<Command> fixed = menu_command(press.key)) command = fixed;
    const bool once_only = command == Command::confirm || command == Command::back;
    return press.repeat && once_only ? std::nullopt : command;
}

bool Devices::holds(Layout keyboard, Action action) const {
    for (int index = 0; index < slots_per_action; ++index) {
        const Code code = bindings_[{keyboard, action, index}];
        if (code != unbound && keys_[code]) return true;
    }
    return false;
}

bool Devices::holds(const Gamepad& pad, Action action) const {
    for (int index = 0; index < slots_per_action; ++index) {
        const Code code = bindings_[{Layout::gamepad, action, index}];
        if (code != unbound && pad.buttons[code]) return true;
    }
    return false;
}

}  // namespace upright::shell

#include "shell/input/devices.hpp"

#include <algorithm>

namespace upright::shell {
namespace {

constexpr double repeat_delay = 0.35;
constexpr double repeat_period = 0.07;

constexpr std::array<std::pair<Key, Command>, 12> menu_keys{{
    {Key::left, Command::left},
    {Key::up, Command::up},
    {Key::right, Command::right},
    {Key::down, Command::down},
    {Key::enter, Command::confirm},
    {Key::keypad_enter, Command::confirm},
    {Key::space, Command::confirm},
    {Key::escape, Command::back},
    {Key::page_up, Command::page_up},
    {Key::page_down, Command::page_down},
    {Key::home, Command::first},
    {Key::end, Command::last},
}};

std::optional<Command> command_of(PadButton button) {
    switch (button) {
    case PadButton::left: return Command::left;
    case PadButton::up: return Command::up;
    case PadButton::right: return Command::right;
    case PadButton::down: return Command::down;
    case PadButton::south:
    case PadButton::start: return Command::confirm;
    case PadButton::east: return Command::back;
    case PadButton::left_shoulder: return Command::page_up;
    case PadButton::right_shoulder: return Command::page_down;
    default: return std::nullopt;
    }
}

Direction main_direction(Vec2 stick) {
    if (std::abs(stick.x) > std::abs(stick.y)) return stick.x < 0 ? Direction::left : Direction::right;
    return stick.y < 0 ? Direction::up : Direction::down;
}

Pointer::Switch switch_of(bool before, bool now) {
    return {.held = now, .pressed = now && !before, .released = before && !now};
}

}  // namespace

bool is_menu_key(Layout layout, Code code) {
    // Escape and Start are left out, as they always pause. So are the keys that turn pages, which panels do not have.
    if (reserved(layout, code)) return false;
    std::optional<Command> command;
    if (layout == Layout::gamepad) command = command_of(static_cast<PadButton>(code));
    for (const auto& [key, meaning] : menu_keys) {
        if (layout != Layout::gamepad && static_cast<Code>(key) == code) command = meaning;
    }
    return command && *command <= Command::back;
}

InputEvent Devices::read(const Event& event) {
    InputEvent input{.event = &event};
    std::visit([&](const auto& kind) { take(kind, input); }, event);
    return input;
}

void Devices::consume(const Event& event) {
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
    return buttons;
}

Buttons Devices::held(int player) const {
    if (player >= players_) return {};
    Buttons buttons = buttons_of(keyboard_layout(player, players_));
    for (const Gamepad& pad : gamepads_) {
        if (drives(pad, player)) buttons |= buttons_of(pad) | pad.stick;
    }
    return player == 0 ? buttons | touch_.held : buttons;
}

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
    for (int player = 0; player < players_; ++player) {
        for (int action = 0; action < action_count; ++action) {
            const Layout layout = keyboard_layout(player, players_);
            if (settings_.bindings.binds(layout, static_cast<Action>(action), static_cast<Code>(key))) return true;
        }
    }
    return false;
}

void Devices::take(const event::KeyDown& down, InputEvent& input) {
    const KeyPress& press = down.press;
    input.command = command_of(press);
    input.typed = true;
    if (press.repeat) return;
    keys_.set(static_cast<int>(press.key));
    input.pause = press.key == Key::escape;
    input.menu_key = is_menu_key(Layout::alone, static_cast<Code>(press.key));
    for (int player = 0; player < players_; ++player) {
        note_bound_actions(keyboard_layout(player, players_), static_cast<Code>(press.key), input);
    }
}

void Devices::take(const event::KeyUp& up, InputEvent& /*input*/) { keys_.reset(static_cast<int>(up.key)); }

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
    const std::optional<Command> command = shell::command_of(press.button);
    if (!press.down) {
        if (command == repeating_) repeating_.reset();
        return;
    }
    input.command = command;
    input.pause = press.button == PadButton::start;
    input.menu_key = is_menu_key(Layout::gamepad, static_cast<Code>(press.button));
    note_bound_actions(Layout::gamepad, static_cast<Code>(press.button), input);
    if (command && *command <= Command::down) start_repeating(*command);
}

void Devices::take(const event::PadStick& stick, InputEvent& input) {
    Gamepad& pad = gamepad(stick.device);
    const Buttons before = pad.stick;
    pad.stick = directions_of(stick.position, settings_.dead_zone / 100.f, before);
    if (pad.stick == before) return;
    if (repeating_ && pad.stick.has(static_cast<Direction>(*repeating_))) return;
    repeating_.reset();
    if (pad.stick.empty()) return;
    input.command = static_cast<Command>(main_direction(stick.position));
    start_repeating(*input.command);
}

void Devices::take(const event::PointerState& state, InputEvent& input) {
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
    pointer_.left = pointer_.right = false;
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
    const auto binds = [&](Action action) { return settings_.bindings.binds(layout, action, code); };
    input.pause |= binds(Action::pause);
    input.rewind |= binds(Action::rewind);
    input.game_button |= binds(Action::fire) || binds(Action::special) || binds(Action::focus);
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
    for (const auto& [key, meaning] : menu_keys) {
        if (key == press.key) command = meaning;
    }
    const bool once_only = command == Command::confirm || command == Command::back;
    return press.repeat && once_only ? std::nullopt : command;
}

bool Devices::holds(Layout keyboard, Action action) const {
    for (int index = 0; index < slots_per_action; ++index) {
        const Code code = settings_.bindings[{keyboard, action, index}];
        if (code != unbound && keys_[code]) return true;
    }
    return false;
}

bool Devices::holds(const Gamepad& pad, Action action) const {
    for (int index = 0; index < slots_per_action; ++index) {
        const Code code = settings_.bindings[{Layout::gamepad, action, index}];
        if (code != unbound && pad.buttons[code]) return true;
    }
    return false;
}

}  // namespace upright::shell

#include "shell/input/key_roles.hpp"

namespace upright::shell {

std::optional<Command> menu_command(Key key) {
    switch (key) {
    case Key::left: return Command::left;
    case Key::up: return Command::up;
    case Key::right: return Command::right;
    case Key::down: return Command::down;
    case Key::enter:
    case Key::keypad_enter:
    case Key::space: return Command::confirm;
    case Key::escape: return Command::back;
    case Key::page_up: return Command::page_up;
    case Key::page_down: return Command::page_down;
    case Key::home: return Command::first;
    case Key::end: return Command::last;
    default: return std::nullopt;
    }
}

std::optional<Command> menu_command(PadButton button) {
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

bool is_menu_key(Layout layout, Code code) {
    // Escape and Start are left out, as they always pause. So are the keys that turn pages, which panels do not have.
    if (reserved(layout, code)) return false;
    const std::optional<Command> command =
        layout == Layout::gamepad ? menu_command(static_cast<PadButton>(code)) : menu_command(static_cast<Key>(code));
    return command && *command <= Command::back;
}

bool is_typing_key(Key key) {
    const auto among = [key](Key first, Key last) { return key >= first && key <= last; };
    const bool prints = among(Key::a, Key::caps_lock) && key != Key::escape && key != Key::tab;
    // Keyboards outside the US have a few more keys that print.
    const bool abroad = key == Key{100} || among(Key{135}, Key{139});
    const bool modifies = key == Key::left_shift || key == Key::right_shift || key == Key::right_alt;
    return prints || abroad || modifies || among(Key::keypad_divide, Key::keypad_period);
}

}  // namespace upright::shell

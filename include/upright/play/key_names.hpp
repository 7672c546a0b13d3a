// The keys of a keyboard and the buttons of a gamepad. A game names them only as the defaults of its actions.
#pragma once

#include <cstdint>

namespace upright {

/// A key's position, named as on a US keyboard. The numbers are USB HID usages, as SDL's scancodes are, and keys
/// without a name here keep theirs.
// clang-format off
enum class Key : std::uint8_t {
    none = 0,
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, quote, backquote, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    insert = 73, home, page_up, del, end, page_down, right, left, down, up,
    keypad_divide = 84, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9, keypad0, keypad_period,
    left_control = 224, left_shift, left_alt, left_meta, right_control, right_shift, right_alt, right_meta,
};
// clang-format on

/// A gamepad's buttons, named by position and in the order of the W3C standard gamepad.
// clang-format off
enum class PadButton : std::uint8_t {
    south, east, west, north, left_shoulder, right_shoulder, left_trigger, right_trigger,
    back, start, left_stick, right_stick, up, down, left, right,
};
// clang-format on

}  // namespace upright

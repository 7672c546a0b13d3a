// Edits a line of UTF-8 text at its end, by typing or with the four directions of a gamepad.
#pragma once

#include <string>
#include <string_view>
#include <upright/math/direction.hpp>

namespace upright::ui {

/// Removes the last character, if there is one.
void drop_last_character(std::string& utf8);
/// Adds what was typed, up to `most` characters in all. '\b' removes one, '\n' ends the typing, and other control
/// characters are ignored.
void type_into(std::string& utf8, std::string_view typed, int most);
/// Up and down turn the last character through the letters and digits, right adds one, and left removes one.
void spell_into(std::string& utf8, Direction way, int most);

}  // namespace upright::ui

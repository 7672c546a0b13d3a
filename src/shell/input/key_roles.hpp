// What keys and gamepad buttons do in menus and text fields, however the player has bound them.
#pragma once

#include <optional>

#include "shell/input/bindings.hpp"
#include "shell/widgets.hpp"

namespace upright::shell {

[[nodiscard]] std::optional<Command> menu_command(Key key);
[[nodiscard]] std::optional<Command> menu_command(PadButton button);
/// Whether it works the panels that are shown over a game.
[[nodiscard]] bool is_menu_key(Layout layout, Code code);
/// Whether it types, or changes what another key types.
[[nodiscard]] bool is_typing_key(Key key);

}  // namespace upright::shell

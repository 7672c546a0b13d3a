// A game's controls, as they are now bound.
#pragma once

#include "shell/context.hpp"

namespace upright::shell {

/// One key or button, drawn as a cap. Gives its width.
float paint_key(Painter& painter, std::string_view label, Vec2 corner, Color color = colors::mist);

/// What each button does, in two columns. With several players, each one's keys take a line instead.
void paint_controls(Painter& painter, const Context& context, const Cartridge& cartridge, int players, Rect area);

/// The first key or button for an action, of the device that the first player uses.
[[nodiscard]] std::string first_label(const Context& context, Action action, int players);

}  // namespace upright::shell

// A game's controls, as they are now bound.
#pragma once

#include "shell/context.hpp"

namespace upright::shell {

/// A stick, a trigger, a part of the pointer or typing, none of which can be rebound. Both texts are translated.
struct FixedControl {
    std::string name;
    std::string meaning;
    bool on_gamepad = false;
};
[[nodiscard]] std::vector<FixedControl> fixed_controls(const Translator& tr, const Cartridge& cartridge);

/// One key or button, drawn as a cap. Gives its width.
float paint_key(Painter& painter, std::string_view label, Vec2 corner, Color color = colors::mist);

/// What each control does, in columns. With several players, each one's keys take a line instead.
void paint_controls(Painter& painter, const Context& context, const Cartridge& cartridge, int players, Rect area);

/// The first key or button for an action, of the device that the first player uses.
[[nodiscard]] std::string first_label(const Context& context, Action action, int players);

}  // namespace upright::shell

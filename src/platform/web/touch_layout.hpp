// Which touch controls a game gets. page/touch.ts draws them.
#pragma once

#include <upright/data/json.hpp>
#include <upright/play/cartridge.hpp>

#include <upright/platform/host.hpp>

namespace upright {

[[nodiscard]] bool is_for_pointer_alone(const Controls& controls);
/// Writes the `Controls` of page/program.ts.
void describe_touch_controls(JsonWriter& out, const Cartridge& game, std::string_view language);
/// `held` has the bits of Buttons, and above those the two triggers, pause and rewind.
[[nodiscard]] event::TouchButtons touch_event(std::uint32_t held, Vec2 stick, Vec2 aim);

}  // namespace upright

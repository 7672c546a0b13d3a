// A game's icon, for the window and the page.
#pragma once

#include <optional>
#include <upright/draw/image.hpp>
#include <upright/play/cartridge.hpp>

namespace upright::shell {

/// A square picture, or nothing if the game names no icon. Throws Error if its art has no such sheet.
[[nodiscard]] std::optional<Image> icon_of(const Cartridge& cartridge);

}  // namespace upright::shell

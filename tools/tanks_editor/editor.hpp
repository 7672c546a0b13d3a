#pragma once

#include <upright/editor/tool.hpp>

namespace upright::tanks {

/// The stage editor, on the game's own assets.
[[nodiscard]] ToolCartridge editor(const Assets& assets);

}  // namespace upright::tanks

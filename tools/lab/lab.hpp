// The Lab: the collision library, to be played with.
#pragma once

#include <upright/editor/tool.hpp>

namespace upright::lab {

[[nodiscard]] ToolCartridge cartridge();

}  // namespace upright::lab

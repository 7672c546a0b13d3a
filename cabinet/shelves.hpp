#pragma once

#include <upright/cabinet.hpp>

namespace upright {

/// Every game and tool of the program `upright`.
[[nodiscard]] Cabinet whole_cabinet();

[[nodiscard]] std::vector<Cartridge> classic_cartridges();

}  // namespace upright

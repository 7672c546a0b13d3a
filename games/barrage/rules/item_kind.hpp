// The kinds of item that a ship can collect.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace upright::barrage {

/// A spark is what a cancelled bullet turns into. The sheet "items" has its frames in this order.
enum class ItemKind : std::uint8_t { power, points, bomb, life, spark };

/// The kinds that an enemy can drop, as the JSON files name them.
inline constexpr std::array<std::string_view, 4> drop_names{"power", "points", "bomb", "life"};

}  // namespace upright::barrage

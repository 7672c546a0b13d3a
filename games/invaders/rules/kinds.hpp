// The kinds of alien, bomb and pick-up, and how the content files spell them. Pictures go by the same names.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace upright::invaders {

enum class AlienKind : std::uint8_t { grub, moth, jelly, diver, warden, splitter, gunner, pod, phantom, mite };
enum class BombKind : std::uint8_t { coil, ember, dart, orb };
enum class PickupKind : std::uint8_t { rapid, lance, nova, shield, repair, freeze, life };

// These tables are in the order of the enums.
inline constexpr auto alien_names = std::to_array<std::string_view>(
    {"grub", "moth", "jelly", "diver", "warden", "splitter", "gunner", "pod", "phantom", "mite"});
/// What stands for each alien in a squad's rows. A mite has the mark of a gap, because it only hatches.
inline constexpr std::string_view alien_letters = "gmjdwstph.";
static_assert(alien_letters.size() == alien_names.size(), "Each alien needs a name and a letter.");

inline constexpr auto bomb_names = std::to_array<std::string_view>({"coil", "ember", "dart", "orb"});
inline constexpr auto pickup_names =
    std::to_array<std::string_view>({"rapid", "lance", "nova", "shield", "repair", "freeze", "life"});

/// The entry of a table that is in the order of an enum.
template <class Table, class Enum>
[[nodiscard]] constexpr const auto& entry_for(const Table& table, Enum key) {
    return table[static_cast<std::size_t>(key)];
}

}  // namespace upright::invaders

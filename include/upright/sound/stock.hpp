// The sounds that every game has: `tick.play(sounds::coin)`. A game's own sound of the same name takes its place.
#pragma once

#include <string_view>

namespace upright::sounds {

inline constexpr std::string_view coin = "coin";
inline constexpr std::string_view shoot = "shoot";
inline constexpr std::string_view laser = "laser";
inline constexpr std::string_view hit = "hit";
inline constexpr std::string_view explosion = "explosion";
/// A longer and deeper explosion.
inline constexpr std::string_view blast = "blast";
inline constexpr std::string_view jump = "jump";
inline constexpr std::string_view power_up = "power_up";
inline constexpr std::string_view eat = "eat";
inline constexpr std::string_view win = "win";
inline constexpr std::string_view lose = "lose";

// These are for menus.
inline constexpr std::string_view move = "move";
inline constexpr std::string_view select = "select";
inline constexpr std::string_view back = "back";
inline constexpr std::string_view denied = "denied";
inline constexpr std::string_view pause = "pause";
/// A fanfare for a new high score.
inline constexpr std::string_view record = "record";

/// This is a song, while all the others are effects.
inline constexpr std::string_view launcher = "launcher";

}  // namespace upright::sounds

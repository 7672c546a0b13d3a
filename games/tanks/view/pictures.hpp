// Finds the pictures and colours of tanks and pick-ups. assets/frames.art names the frames.
#pragma once

#include <upright/draw/canvas.hpp>

#include "tanks/rules/tank.hpp"
#include "tanks/rules/tuning.hpp"

namespace upright::tanks {

/// The frames of each tank. The first two alternate as its treads roll.
enum class Pose : std::uint8_t { rest, roll, recoil };

[[nodiscard]] Color color_of(int player);
[[nodiscard]] const Sprite& player_picture(const Canvas& canvas, int player, int gun_level, Pose pose = Pose::rest);
/// A kind whose sheet is missing looks like a grunt, because a replay may come from a game with other art.
[[nodiscard]] const Sprite& enemy_picture(const Canvas& canvas, const EnemyKind& kind, Pose pose = Pose::rest);
/// Bosses are counted from 0.
[[nodiscard]] const Sprite& boss_picture(const Canvas& canvas, int boss, Pose pose);
[[nodiscard]] const Sprite& pickup_picture(const Canvas& canvas, PickupKind kind);

}  // namespace upright::tanks

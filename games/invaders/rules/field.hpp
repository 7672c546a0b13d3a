// Where things stand on the 640 x 360 canvas.
#pragma once

#include <upright/math/angle.hpp>
#include <upright/math/rect.hpp>

namespace upright::invaders {

/// The sky between the two panels, down to the ground.
inline constexpr Rect field{96, 0, 448, 340};
inline constexpr float middle = field.center().x;
inline constexpr Angle straight_down{90};

/// From one place in a formation to the next.
inline constexpr Vec2 spacing{32, 23};
inline constexpr Vec2 alien_size{22, 16};
inline constexpr Vec2 mite_size{14, 12};
/// How far an alien's centre may be from the middle.
inline constexpr float alien_range = field.w / 2 - 14;

inline constexpr float saucer_y = 20;
inline constexpr Vec2 saucer_size{36, 14};

inline constexpr float bunker_y = 272;
inline constexpr Size bunker_size{46, 30};

inline constexpr float cannon_y = 330;
/// Smaller than it looks, so that a near miss is a miss.
inline constexpr Vec2 cannon_size{18, 12};
inline constexpr float cannon_range = field.w / 2 - 15;
inline constexpr float muzzle_y = cannon_y - 12;
/// An alien in formation that sinks to here has landed.
inline constexpr float landing_y = cannon_y - 12;

inline constexpr Vec2 shot_size{3, 12};
inline constexpr Vec2 pickup_size{22, 18};

}  // namespace upright::invaders

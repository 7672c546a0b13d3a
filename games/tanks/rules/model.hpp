// What a tank can do, as tuning.json gives it. Players, enemies and bosses all have a Model, and the rules ask the
// model about a trait, so that any tank can have any of them. Times are in ticks, and speeds in pixels a tick.
#pragma once

#include <upright/kit/tuning.hpp>

namespace upright::tanks {

inline constexpr int longest_time = 36'000;
inline constexpr int most_points = 1'000'000;

struct Gun : tuned::Table {
    UPRIGHT_TUNED(shell_speed, tuned::Real{1, 12});
    UPRIGHT_TUNED(reload, tuned::Int{4, longest_time});
    /// It does not fire while it has this many projectiles in the air.
    UPRIGHT_TUNED(shells, tuned::Default{tuned::Int{1, 16}, 1});
    /// At 2 it breaks twice as much brick, and at 3 steel too.
    UPRIGHT_TUNED(power, tuned::Default{tuned::Int{1, 3}, 1});
    /// The projectiles that it fires forwards, side by side.
    UPRIGHT_TUNED(barrels, tuned::Default{tuned::Int{1, 3}, 1});
    /// Each shot also sends a projectile to the left, the right and the rear.
    UPRIGHT_TUNED(broadside, tuned::Default{tuned::flag, false});
};

/// A new trait needs a default that leaves it off, because the tuning in a stored replay lacks its key.
struct Model : tuned::Table {
    UPRIGHT_TUNED(speed, tuned::Real{0.1f, 3});
    /// The hits that destroy it.
    UPRIGHT_TUNED(armour, tuned::Int{1, 1000});
    UPRIGHT_TUNED(points, tuned::Int{0, most_points});
    Gun gun = read_inline<Gun>();
    /// It crosses water.
    UPRIGHT_TUNED(floats, tuned::Default{tuned::flag, false});
    /// It drives through brick.
    UPRIGHT_TUNED(crushes, tuned::Default{tuned::flag, false});
    /// The time between its mines, or 0 for none.
    UPRIGHT_TUNED(mines, tuned::Default{tuned::Int{30, longest_time}, 0});
    /// The time between its mortar rounds, or 0 for none.
    UPRIGHT_TUNED(mortars, tuned::Default{tuned::Int{30, longest_time}, 0});
};

}  // namespace upright::tanks

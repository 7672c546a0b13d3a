// One tank as plain data, and the order that it gets on each tick. Only Fleet changes a tank that is on the field.
#pragma once

#include "tanks/rules/model.hpp"
#include "tanks/rules/stage.hpp"

namespace upright::tanks {

enum class Role : std::uint8_t { player, enemy, boss };

/// This stands in for a player's number where there is no player. It is also the number of the enemies' team.
inline constexpr int nobody = -1;

/// What a tank is told to do on one tick, by a person or by the computer.
struct Order {
    std::optional<Direction> way;
    bool fire = false;
    /// It starts to aim, which takes this many ticks.
    int aim = 0;
    /// Its gun will not be ready for at least this many ticks.
    int hold_fire = 0;
};

/// What the computer remembers about a tank that it drives. The rules only store it.
struct Route {
    /// The next few places on its way. A place is the cell under a tank's top-left quarter.
    std::array<Cell, 6> places;
    int count = 0;
    int next = 0;
    /// The ticks for which it has not moved.
    int stuck = 0;
    /// It drives along `detour_way` for this many more ticks, as it does to back out of a jam.
    int detour = 0;
    Direction detour_way = Direction::down;
    Cell last_position;

    /// Call this once a tick, to keep `stuck` up to date.
    void note(Cell position) {
        stuck = position == last_position ? stuck + 1 : 0;
        last_position = position;
    }
};

struct Tank {
    /// Ids start at 1, and a game never uses one twice. A tank that has not arrived has 0.
    int id = 0;
    Role role = Role::enemy;
    /// An index into the tuning's enemies or bosses, as its role says.
    int kind = 0;
    Model model;
    /// The player whose tank it is.
    int owner = nobody;
    /// Tanks hurt only those of other teams.
    int team = nobody;
    /// A person drives it.
    bool human = false;
    /// Its top-left corner, in whole pixels.
    Cell position;
    Direction heading = Direction::up;
    int armour = 1;
    /// It drops a pick-up when it is hit.
    bool carrier = false;
    bool boat = false;
    /// The part of a pixel that is left over from its last move.
    float subpixel = 0;
    /// The pixels that it will still slide on ice.
    int slide = 0;
    /// The ticks that it has spent on the field without being frozen.
    int age = 0;
    // These count down, in ticks.
    int reload = 0;
    int shield = 0;
    int aiming = 0;
    Route route;

    [[nodiscard]] bool is_player() const { return role == Role::player; }
    /// A destroyed tank stays on the field until the end of the tick.
    [[nodiscard]] bool alive() const { return armour > 0; }
    [[nodiscard]] bool floats() const { return boat || model.floats; }
    [[nodiscard]] int side() const { return role == Role::boss ? 2 * tank_side : tank_side; }
    [[nodiscard]] Rect box() const { return {position, {side(), side()}}; }
    [[nodiscard]] Vec2 center() const { return box().center(); }
    /// The cell that is nearest to its top-left corner.
    [[nodiscard]] Cell cell() const {
        return {(position.x + cell_side / 2) / cell_side, (position.y + cell_side / 2) / cell_side};
    }
};

}  // namespace upright::tanks

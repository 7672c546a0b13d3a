// A breadth-first search from one snake's head, which knows when each body will have moved out of the way.
#pragma once

#include "snake/rules/world.hpp"

namespace upright::snake {

/// This is more than any real number of steps or cells.
inline constexpr int unlimited = 2 * max_cells;

/// What a search goes round. Each choice includes those before it.
enum class Avoid : std::uint8_t {
    /// Walls, water, locks and locked eggs, which do not go away by themselves.
    lasting_obstacles,
    /// Bodies, enemies, raised spikes and cells that are about to flood.
    dangers,
    toadstools,
};

/// It refers to the world, so make one for a decision and do not keep it.
class PathSearch {
public:
    PathSearch(const World& world, int snake);

    /// The steps to the nearest thing worth having, starting one way, or `unlimited` if there is no path.
    [[nodiscard]] int distance(Direction first, Avoid avoid) const;
    /// The cells that the snake can get to, or `unlimited` if it can follow its own tail or has room to spare.
    [[nodiscard]] int room() const;

private:
    struct Visit {
        Cell cell;
        Direction way = Direction::right;
        int steps = 0;
    };

    [[nodiscard]] Visit mirrored(const Visit& visit) const;
    [[nodiscard]] bool wanted(const Visit& visit) const;
    [[nodiscard]] bool open(const Visit& visit, Avoid avoid) const;
    [[nodiscard]] bool may_leave(const Visit& from, Direction way) const;
    template <class Arrive>
    bool search(std::optional<Direction> first, Avoid avoid, Arrive arrive) const;

    const World& world_;
    const SnakeState& snake_;
    bool has_twin_ = false;
    /// The steps after which a body will have left each cell.
    CellMap<std::int16_t> clear_after_;
    CellMap<bool> own_body_;
};

}  // namespace upright::snake

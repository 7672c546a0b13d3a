#include "route.hpp"

namespace upright::snake {
namespace {

constexpr std::array<int, 3> quarter_turns{0, -1, 1};
constexpr int nowhere = 2 * max_cells;
/// The most beats that one way is played out for, over all its branches.
constexpr int most_trials = 40;

struct Visit {
    Cell cell;
    Direction way = Direction::right;
    int steps = 0;
};

/// A breadth-first walk from one snake's head, which knows when each body will have moved on.
class Scout {
public:
    Scout(const World& world, int index) : world_(world), snake_(world.snakes[index]) {
        const auto twin = [&](const Serpent& other) { return other.twin && other.owner == snake_.owner; };
        mirrored_ = std::ranges::any_of(world.snakes, twin);
        if (world.has(Modifier::peaceful)) return;
        for (const Serpent& other : world.snakes) {
            for (int i = 0; other.alive() && i < other.length(); ++i) {
                clear_after_[other.body[i].cell] = other.length() - i + other.growing;
                own_[other.body[i].cell] = other.owner == snake_.owner;
            }
        }
    }

    /// The steps to the nearest thing worth having, starting one way. A `hopeful` walk sees only lasting obstacles.
    [[nodiscard]] int distance(Direction first, bool hopeful) const {
        int found = nowhere;
        walk(first, hopeful, true, [&](const Visit& visit) {
            if (!wanted(visit.cell, visit.steps) && !(mirrored_ && wanted(across(visit.cell), visit.steps)))
                return false;
            found = visit.steps;
            return true;
        });
        return found;
    }

    /// The cells that it can get to, or `nowhere` if it can follow its own tail or has room to spare.
    [[nodiscard]] int room() const {
        constexpr int plenty = 40;
        int cells = 0;
        const bool safe = walk(std::nullopt, false, false, [&](const Visit& visit) {
            const bool home = world_.goal_met() && wanted(visit.cell, visit.steps);
            return home || own_[visit.cell] || ++cells > 2 * snake_.length() + plenty;
        });
        return safe ? nowhere : cells;
    }

private:
    [[nodiscard]] Cell across(Cell cell) const { return world_.board.across(cell); }

    [[nodiscard]] bool wanted(Cell cell, int steps) const {
        if (world_.goal_met()) return snake_.owner == 0 && world_.board.at(cell).tile == Tile::burrow;
        const Item& item = world_.items[cell];
        if (item.thing == Thing::gold) return world_.beats + steps < item.born + world_.tuning().gold_beats;
        if (item.thing == Thing::key) return item.shape == egg_key || snake_.owner == 0 || world_.battle();
        return item.thing == Thing::egg;
    }

    [[nodiscard]] bool open(const Visit& visit, bool hopeful, bool fussy) const {
        if (hopeful && world_.board.at(visit.cell).tile == Tile::spikes) return true;
        if (!world_.passable(visit.cell, visit.way, visit.steps - 1)) return false;
        const Thing thing = world_.items[visit.cell].thing;
        if (thing == Thing::locked_egg) return false;
        if (hopeful) return true;
        if (world_.battle() && world_.beats_until_flood(visit.cell) <= visit.steps + 2) return false;
        if (thing == Thing::hedgehog || (fussy && thing == Thing::toadstool)) return false;
        return clear_after_[visit.cell] <= visit.steps;
    }

    [[nodiscard]] bool may_leave(const Visit& from, Direction way) const {
        const Square under = world_.board.at(from.cell);
        if (under.tile == Tile::arrow) return way == under.way();
        return under.tile == Tile::ice ? way == from.way : way != opposite(from.way);
    }

    /// Calls `arrive` for each cell, nearest first, until it gives true. A `fussy` walk avoids toadstools.
    template <class Arrive>
    bool walk(std::optional<Direction> first, bool hopeful, bool fussy, Arrive arrive) const {
        CellMap<std::uint8_t> seen;
        FixedList<Visit, 2 * max_cells> queue;
        queue.push_back({snake_.head(), snake_.turns.heading()});
        for (int i = 0; i < queue.size(); ++i) {
            const Visit from = queue[i];
            for (const Direction way : directions) {
                if (!may_leave(from, way) || (i == 0 && first && way != *first)) continue;
                const Visit to{world_.board.next(from.cell, way), way, from.steps + 1};
                if (!world_.board.size.contains(to.cell)) continue;
                // Ice leads somewhere else for each way that it is crossed.
                const int mark = world_.board.at(to.cell).tile == Tile::ice ? 1 << static_cast<int>(way) : 1;
                if ((seen[to.cell] & mark) != 0 || !open(to, hopeful, fussy)) continue;
                if (mirrored_ && !open({across(to.cell), opposite(way), to.steps}, hopeful, fussy)) continue;
                if (arrive(to)) return true;
                seen[to.cell] |= mark;
                queue.push_back(to);
            }
        }
        return false;
    }

    const World& world_;
    const Serpent& snake_;
    bool mirrored_ = false;
    CellMap<std::int16_t> clear_after_;
    CellMap<bool> own_;
};

/// Plays moves out by the real rules, with the other owners' snakes held still.
class Trial {
public:
    explicit Trial(int index) : index_(index) {}

    /// `nowhere` or more if the snake is safe after `beats` that start this way; less, the sooner it is doomed.
    int outlook(const World& before, Direction way, int beats) {
        --trials_left_;
        World world = before;
        const int owner = world.snakes[index_].owner;
        world.turn(owner, way);
        for (Serpent& snake : world.snakes) {
            if (snake.owner != owner && snake.alive()) snake.life = Life::still;
        }
        Random unknown;
        world.advance(unknown);
        if (!world.alive(owner)) return 0;
        if (world.has(Modifier::peaceful) || (owner == 0 && !world.battle() && world.complete())) return nowhere;
        world.swap_ends();
        const int room = Scout(world, index_).room();
        if (room < nowhere || beats == 1) return room + 1;
        int best = 0;
        for (const int quarters : quarter_turns) {
            if (best >= nowhere || trials_left_ <= 0) break;
            best = std::max(best, outlook(world, turned(world.snakes[index_].turns.heading(), quarters), beats - 1));
        }
        return best + 1;
    }

private:
    int index_;
    int trials_left_ = most_trials;
};

/// 1 if another head could step onto this cell and lose, -1 if one could and would not lose, and otherwise 0.
int odds_head_on(const World& world, const Serpent& snake, Cell cell) {
    int odds = 0;
    for (const Serpent& other : world.snakes) {
        if (other.owner == snake.owner || !other.alive()) continue;
        const auto reaches = [&](int quarters) {
            return world.board.next(other.head(), turned(other.turns.heading(), quarters)) == cell;
        };
        if (std::ranges::none_of(quarter_turns, reaches)) continue;
        if (other.length() >= snake.length()) return -1;
        odds = 1;
    }
    return odds;
}

struct Candidate {
    Direction way = Direction::right;
    int cost = 0;
    bool risky = false;
};

std::array<Candidate, 3> candidates(const World& world, int index, const Skill& skill, bool wandering, Random& random) {
    constexpr int wander_range = 3;
    constexpr int kill_bonus = 4;
    const Serpent& snake = world.snakes[index];
    const Scout scout(world, index);
    std::array<Candidate, 3> all;
    for (int i = 0; i < 3; ++i) {
        const Direction way = turned(snake.turns.heading(), quarter_turns[i]);
        const Cell to = world.board.next(snake.head(), way);
        int cost = wandering ? random.below(wander_range) + (i > 0) : scout.distance(way, false);
        if (cost == nowhere) cost += scout.distance(way, true);
        const int odds = odds_head_on(world, snake, to);
        if (skill.hunts && odds > 0) cost -= kill_bonus;
        // The last term breaks ties, in favour of going straight on.
        all[i] = {way, cost * 3 + i, skill.wary && odds < 0};
    }
    std::ranges::sort(all, {}, &Candidate::cost);
    return all;
}

}  // namespace

Direction choose_way(const World& world, int snake, const Skill& skill, bool wandering, Random& random) {
    Direction best = world.snakes[snake].turns.heading();
    const Tile under = world.board.at(world.snakes[snake].head()).tile;
    if (under == Tile::ice || under == Tile::arrow) return best;
    int best_outlook = 0;
    for (const Candidate& candidate : candidates(world, snake, skill, wandering, random)) {
        int outlook = Trial(snake).outlook(world, candidate.way, skill.foresight);
        if (candidate.risky) outlook = std::min(outlook, world.snakes[snake].length());
        if (outlook >= nowhere) return candidate.way;
        if (outlook <= best_outlook) continue;
        best_outlook = outlook;
        best = candidate.way;
    }
    return best;
}

}  // namespace upright::snake

#include "snake/ai/route.hpp"

#include "snake/ai/path_search.hpp"

namespace upright::snake {
namespace {

/// A snake can go straight on, left or right. It prefers them in this order.
constexpr std::array<int, 3> quarter_turns{0, -1, 1};
/// The most beats that one way is played out for, over all its branches.
constexpr int most_trials = 40;

/// Plays moves out by the real rules, with the other owners' snakes held still.
class Lookahead {
public:
    explicit Lookahead(int snake) : snake_(snake) {}

    /// This is `unlimited` or more if the snake is safe after `beats` that start this way. It is lower the sooner the
    /// snake must crash.
    int safety(const World& before, Direction way, int beats) {
        --trials_left_;
        World world = before;
        const int owner = world.snakes()[snake_].owner;
        world.turn(owner, way);
        world.freeze_all_but(owner);
        // The real random numbers would tell it where the next egg will be.
        Random unrelated;
        world.advance(unrelated);
        if (!world.snakes().alive(owner)) return 0;
        if (world.has(Modifier::peaceful) || (owner == 0 && !world.battle() && world.complete())) return unlimited;
        world.swap_ends();
        const int room = PathSearch(world, snake_).room();
        if (room < unlimited || beats == 1) return room + 1;
        const Direction heading = world.snakes()[snake_].turns.heading();
        int best = 0;
        for (const int quarters : quarter_turns) {
            if (best >= unlimited || trials_left_ <= 0) break;
            best = std::max(best, safety(world, turned(heading, quarters), beats - 1));
        }
        return best + 1;
    }

private:
    int snake_;
    int trials_left_ = most_trials;
};

enum class HeadOn : std::uint8_t { impossible, survives, crashes };

/// The worst that can happen to a snake if another head steps onto the same cell.
HeadOn head_on_at(const World& world, const SnakeState& snake, Cell cell) {
    HeadOn worst = HeadOn::impossible;
    for (const SnakeState& other : world.snakes()) {
        if (other.owner == snake.owner || !other.alive()) continue;
        const auto reaches = [&](int quarters) {
            return world.board().next(other.head(), turned(other.turns.heading(), quarters)) == cell;
        };
        if (std::ranges::none_of(quarter_turns, reaches)) continue;
        if (other.length() >= snake.length()) return HeadOn::crashes;
        worst = HeadOn::survives;
    }
    return worst;
}

/// A path that is blocked only for the moment costs more than any open one, and less than none at all.
int cost_to_food(const PathSearch& search, Direction way) {
    const int steps = search.distance(way, Avoid::toadstools);
    return steps == unlimited ? unlimited + search.distance(way, Avoid::lasting_obstacles) : steps;
}

int cost_to_wander(bool turns, Random& random) {
    constexpr int spread = 3;
    return random.below(spread) + (turns ? 1 : 0);
}

struct Candidate {
    Direction way = Direction::right;
    int cost = 0;
    bool risky = false;
};

using Candidates = std::array<Candidate, quarter_turns.size()>;

/// The cheapest comes first.
Candidates candidates(const World& world, int index, const Skill& skill, bool wandering, Random& random) {
    constexpr int kill_bonus = 4;
    constexpr int count = quarter_turns.size();
    const SnakeState& snake = world.snakes()[index];
    const PathSearch search(world, index);
    Candidates all;
    for (int i = 0; i < count; ++i) {
        const Direction way = turned(snake.turns.heading(), quarter_turns[i]);
        int cost = wandering ? cost_to_wander(quarter_turns[i] != 0, random) : cost_to_food(search, way);
        const HeadOn head_on = head_on_at(world, snake, world.board().next(snake.head(), way));
        if (skill.hunts && head_on == HeadOn::survives) cost -= kill_bonus;
        // The last term of the cost breaks ties.
        all[i] = {.way = way, .cost = cost * count + i, .risky = skill.wary && head_on == HeadOn::crashes};
    }
    std::ranges::sort(all, {}, &Candidate::cost);
    return all;
}

}  // namespace

Direction choose_way(const World& world, int snake, const Skill& skill, bool wandering, Random& random) {
    const SnakeState& own = world.snakes()[snake];
    Direction best = own.turns.heading();
    const Tile under = world.board().at(own.head()).tile;
    if (under == Tile::ice || under == Tile::arrow) return best;
    int best_safety = 0;
    for (const Candidate& candidate : candidates(world, snake, skill, wandering, random)) {
        int safety = Lookahead(snake).safety(world, candidate.way, skill.lookahead);
        if (candidate.risky) safety = std::min(safety, own.length());
        if (safety >= unlimited) return candidate.way;
        if (safety <= best_safety) continue;
        best_safety = safety;
        best = candidate.way;
    }
    return best;
}

Direction steer_rival(const World& world, int snake, const Skill& skill, Random& random) {
    const bool wandering = random.chance(skill.wander_chance);
    return choose_way(world, snake, skill, wandering, random);
}

}  // namespace upright::snake

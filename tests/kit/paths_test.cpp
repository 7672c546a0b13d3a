#include <gtest/gtest.h>

#include <limits>
#include <upright/error.hpp>
#include <upright/kit/flow_field.hpp>
#include <upright/kit/graph_search.hpp>
#include <upright/math/random.hpp>

namespace upright::testing {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// A random grid, and the rules for moving on it written out plainly.
struct Maze {
    PathGridOptions options;
    PathGrid grid;

    explicit Maze(Random& random) : options{.diagonals = random.one_in(2), .wraps = random.one_in(2)} {
        grid = PathGrid({random.between(1, 9), random.between(1, 9)}, options);
        const int dearest = random.one_in(2) ? 1 : PathGrid::most_cost;
        for (int i = 0; i < 2 * grid.size().area(); ++i) {
            grid.set_wall(any_cell(random), random.one_in(3));
            grid.set_cost(any_cell(random), random.between(1, dearest));
        }
    }
    Cell any_cell(Random& random) const { return {random.below(grid.size().w), random.below(grid.size().h)}; }
    [[nodiscard]] Cell wrapped(Cell cell) const {
        return options.wraps ? Cell{wrap(cell.x, grid.size().w), wrap(cell.y, grid.size().h)} : cell;
    }
    [[nodiscard]] float step_cost(Cell from, Cell to) const {
        float least = infinity;
        for (const Cell corner : Cells({3, 3})) {
            const Cell step = corner - Cell{1, 1};
            if (wrapped(from + step) != to || grid.wall(to)) continue;
            const bool diagonal = step.x != 0 && step.y != 0;
            const bool cuts = grid.wall(wrapped(from + Cell{step.x, 0})) || grid.wall(wrapped(from + Cell{0, step.y}));
            if (diagonal && (cuts || !options.diagonals)) continue;
            least = std::min(least, grid.cost(to) * (diagonal ? 17 / 12.f : 1));
        }
        return least;
    }
    [[nodiscard]] float cost_of(const std::vector<Cell>& path) const {
        float total = 0;
        for (std::size_t i = 1; i < path.size(); ++i) total += step_cost(path[i - 1], path[i]);
        return total;
    }
    /// The least cost of a step to a neighbour and the field's distance from there.
    [[nodiscard]] float best_step(const FlowField& field, Cell from) const {
        float least = infinity;
        for (const Cell corner : Cells({3, 3})) {
            const Cell to = wrapped(from + corner - Cell{1, 1});
            if (to != from) least = std::min(least, step_cost(from, to) + field.distance(to));
        }
        return least;
    }
};

// Distances that are 0 at the goals, and elsewhere the least over all steps, are the shortest ones.
TEST(FlowField, GivesTheCheapestWayToTheNearestGoal) {
    Random random(1);
    FlowField field;
    for (int round = 0; round < 200; ++round) {
        const Maze maze(random);
        const std::array goals{maze.any_cell(random), maze.any_cell(random)};
        field.aim(maze.grid, goals);
        for (const Cell cell : Cells(maze.grid.size())) {
            const bool goal = !maze.grid.wall(cell) && (cell == goals[0] || cell == goals[1]);
            const float expected = goal ? 0 : maze.best_step(field, cell);
            ASSERT_EQ(field.path(cell).empty(), expected == infinity);
            ASSERT_EQ(field.reaches(cell), expected != infinity && !maze.grid.wall(cell));
            ASSERT_EQ(field.next(cell), maze.wrapped(cell + field.direction(cell)));
            if (!field.reaches(cell)) continue;
            ASSERT_NEAR(field.distance(cell), expected, 0.01);
            ASSERT_NEAR(maze.cost_of(field.path(cell)), expected, 0.01);
        }
    }
}

TEST(PathGrid, FindsTheCheapestPathOrTheNearestCell) {
    Random random(2);
    for (int round = 0; round < 1000; ++round) {
        const Maze maze(random);
        const Cell from = maze.any_cell(random);
        const Cell to = maze.any_cell(random);
        const FlowField field(maze.grid, to);
        const float expected = from == to ? field.distance(to) : maze.best_step(field, from);
        const std::vector<Cell> path = maze.grid.path(from, to);
        ASSERT_EQ(path.empty(), expected == infinity);
        ASSERT_LT(maze.cost_of(maze.grid.path_towards(from, to)), infinity);
        if (path.empty()) continue;
        ASSERT_EQ(path.front(), from);
        ASSERT_EQ(path.back(), to);
        ASSERT_NEAR(maze.cost_of(path), expected, 0.01);
    }
    Grid<std::uint8_t> solid({5, 1});
    solid[{3, 0}] = 1;
    EXPECT_EQ(PathGrid(solid).path_towards({0, 0}, {40, 7}), (std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}}));
}

TEST(FlowField, SteersPointsRoundWalls) {
    PathGrid grid({6, 6}, {.tile = {10, 20}, .diagonals = true, .origin = {-100, 50}});
    for (int y = 0; y < 5; ++y) grid.set_wall({3, y});
    const FlowField field(grid, {5, 0});
    Vec2 walker = grid.center_of({0, 0});
    for (int i = 0; i < 400; ++i) {
        walker += field.direction_at(walker);
        ASSERT_FALSE(grid.wall(grid.cell_at(walker)));
    }
    EXPECT_EQ(grid.cell_at(walker), (Cell{5, 0}));
    EXPECT_EQ(field.direction_at({infinity, std::numeric_limits<float>::quiet_NaN()}), Vec2());
    EXPECT_EQ(FlowField().direction_at({}), Vec2());
}

TEST(PathGrid, RefusesWhatIsOutOfRange) {
    EXPECT_THROW(PathGrid({5000, 1}), Error);
    EXPECT_THROW(PathGrid({1, 1}, {.tile = {0, 8}}), Error);
    EXPECT_THROW(PathGrid({1, 1}).set_cost({0, 0}, 0), Error);
    EXPECT_TRUE(PathGrid().path({0, 0}, {0, 0}).empty());
}

TEST(GraphSearch, HandsOutTheCheapestFirstAndBreaksTiesAsAsked) {
    GraphSearch search;
    const auto order = [&](GraphSearch::Ties ties) {
        search.start(6, ties);
        search.add_start(0);
        std::vector<int> places;
        while (const std::optional<int> place = search.next()) {
            places.push_back(*place);
            if (*place == 1) search.reach(5, 2);
            if (*place != 0) continue;
            search.reach(1, 30);
            search.reach(2, 30);
            search.reach(3, 5000);
            search.reach(5, 40);
        }
        return places;
    };
    EXPECT_EQ(order(GraphSearch::Ties::oldest_first), (std::vector{0, 1, 2, 5, 3}));
    EXPECT_EQ(order(GraphSearch::Ties::newest_first), (std::vector{0, 2, 1, 5, 3}));
    EXPECT_EQ(search.cost(5), 32);
    EXPECT_EQ(search.steps_to(5), 2);
    EXPECT_FALSE(search.reached(4));
    EXPECT_THROW(search.reach(6, 1), Error);
    EXPECT_THROW(search.reach(4, -1), Error);
}

}  // namespace
}  // namespace upright::testing

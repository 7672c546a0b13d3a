// Steers a crowd with one flow field, and draws the cheapest path from the flag.
#include <upright/upright.hpp>
#include <vector>
using namespace upright;

struct Maze {
    static constexpr GameInfo info{.id = "paths",
                                   .title = "Paths and flow fields",
                                   .canvas = {320, 180},
                                   .controls = {.fire = "", .click = "Build or dig"}};
    static constexpr Cell start{0, 8};
    PathGrid grid{Size{20, 10}, {.tile = {16, 16}, .diagonals = true}};
    FlowField field;
    Cell goal{17, 2};
    std::vector<Vec2> route;
    std::vector<Vec2> slimes;

    Maze() {
        for (int y = 0; y < 7; ++y) {
            for (const Cell cell : {Cell{4, y + 3}, Cell{9, y}, Cell{14, y + 3}}) grid.set_wall(cell);
        }
    }

    void step(Tick& tick) {
        const Cell pointed = grid.cell_at(tick.pad().pointer());
        if (tick.pad().pressed(Button::click) && pointed != goal) grid.set_wall(pointed, !grid.wall(pointed));
        const Cell beside = goal + cell_of(tick.pad().axis());
        if (tick.every(5) && !grid.wall(beside)) goal = beside;
        route = grid.centers_of(grid.path(start, goal));
        field.aim(grid, goal);

        if (tick.every(20) && slimes.size() < 40) slimes.push_back(tick.random().inside({0, 0, 48, 160}));
        for (Vec2& slime : slimes) slime += field.direction_at(slime);
        std::erase_if(slimes, [&](Vec2 slime) { return grid.cell_at(slime) == goal; });
    }

    void draw(Canvas& canvas) const {
        canvas.clear(colors::night);
        for (const Cell cell : Cells(grid.size())) {
            const Vec2 middle = grid.center_of(cell);
            const Vec2 way = normalized(field.direction(cell));
            canvas.fill(Rect::around(middle, {15, 15}), mix(colors::teal, colors::ink, field.distance(cell) / 26));
            canvas.line(middle - way * 3, middle + way * 3, colors::silver.with_alpha(0.6f));
            canvas.fill(Circle{middle + way * 3, 1.5f}, colors::silver);
            if (grid.wall(cell)) canvas.draw("bricks", middle, {.centered = true});
        }
        canvas.polyline(route, colors::amber, {.thickness = 2});
        canvas.draw("flag", grid.center_of(start), {.centered = true});
        canvas.draw("gem", grid.center_of(goal), {.centered = true});
        for (const Vec2 slime : slimes) canvas.draw("slime", slime, {.centered = true});
        canvas.text("Arrows move the gem. Click to build or dig.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Maze>(argc, argv); }

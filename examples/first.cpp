#include <upright/upright.hpp>
using namespace upright;

struct First {
    static constexpr GameInfo info{.id = "first", .title = "My first game", .canvas = {320, 180}};
    Vec2 ball{160, 90};

    void step(Tick& tick) { ball += 2 * tick.pad().axis(); }
    void draw(Canvas& canvas) const {
        canvas.text("Move with the arrow keys", {160, 20}, {.align = Align::center});
        canvas.fill(Circle{ball, 12}, colors::yellow);
    }
};

int main(int argc, char** argv) { return run<First>(argc, argv); }

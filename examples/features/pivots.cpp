// Turns and scales sprites about a pivot: sails about their hub, a sword about its grip, a slime about its base.
#include <upright/upright.hpp>
using namespace upright;

struct Pivots {
    static constexpr GameInfo info{.id = "pivots",
                                   .title = "Pivots",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "", .up_down = "", .fire = "Show pivots"}};
    Angle turn;
    bool marked = true;

    void step(Tick& tick) {
        turn += degrees(1);
        if (tick.pad().pressed(Button::fire)) marked = !marked;
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::blue, colors::mist);
        for (const Vec2 at : {Vec2(140, 24), Vec2(236, 50)}) canvas.draw("cloud", at, {.scale = 2});
        canvas.tile("ground", {0, 150, 320, 30});

        const Vec2 hub{72, 76};
        canvas.draw("mill", {72, 154}, {.scale = 4, .pivot = pivot_at(0.5f, 1)});
        for (int sail = 0; sail < 4; ++sail) {
            canvas.draw("sail", hub, {.scale = 4, .rotation = turn + degrees(90 * sail), .pivot = {0, 3.5f}});
        }

        const Vec2 hand{178, 137};
        const float swing = sin(turn * 4);
        canvas.draw("hero", {150, 106}, {.scale = 3});
        canvas.draw("sword", hand, {.scale = 3, .rotation = degrees(40 * swing - 60), .pivot = {2.5f, 3.5f}});

        const Vec2 base{270, 151};
        canvas.draw("slime", base, {.scale = {4 - swing, 4 + swing}, .pivot = pivot_at(0.5f, 1)});

        for (const Vec2 pivot : {hub, hand, base}) {
            if (marked) canvas.fill(Circle{pivot, 4}, colors::white);
            if (marked) canvas.fill(Circle{pivot, 2.5f}, colors::red);
        }
        canvas.text("Space hides and shows the pivots.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Pivots>(argc, argv); }

// Plots four easing curves, and moves a gem along each with a tween.
#include <array>
#include <upright/upright.hpp>
using namespace upright;

struct Tweens {
    static constexpr GameInfo info{.id = "tweens",
                                   .title = "Easing and tweens",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "", .up_down = "", .fire = "Go"}};
    struct Lane {
        const char* name;
        EaseCurve curve;
        Color color;
        Tweened<float> x{140};
    };
    std::array<Lane, 4> lanes{{{"in_out_cubic", EaseCurve::in_out_cubic, colors::sky},
                               {"out_back", EaseCurve::out_back, colors::lime},
                               {"out_elastic", EaseCurve::out_elastic, colors::amber},
                               {"out_bounce", EaseCurve::out_bounce, colors::pink}}};
    bool across = false;

    void step(Tick& tick) {
        if (tick.pad().pressed(Button::fire)) across = !across;
        for (Lane& lane : lanes) {
            // Asking again for the same target changes nothing, so this can run on every tick.
            lane.x.to(across ? 268 : 140, 90, {.curve = lane.curve});
            lane.x.step();
        }
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::night, colors::navy);
        int y = 8;
        for (const Lane& lane : lanes) {
            canvas.fill(RoundedRect{{8, y, 304, 35}, 6}, colors::ink);
            std::array<Vec2, 41> plot;
            for (int i = 0; i <= 40; ++i) plot[i] = {12 + i, y + 31 - 20 * eased(lane.curve, i / 40.f)};
            canvas.polyline(plot, lane.color);
            canvas.text(lane.name, {60, y + 12}, {.color = lane.color});
            canvas.line({140, y + 18}, {268, y + 18}, colors::slate, 3);
            canvas.line({140, y + 18}, {lane.x.value(), y + 18}, lane.color, 3);
            canvas.draw("gem", {lane.x.value(), y + 18}, {.centered = true, .scale = 2});
            y += 38;
        }
        canvas.text("Space sends the gems across.", {160, 165}, {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Tweens>(argc, argv); }

// Draws thick lines with each kind of joint and cap, and a translucent one that stays even where it crosses itself.
#include <algorithm>
#include <array>
#include <upright/upright.hpp>
using namespace upright;

struct Lines {
    static constexpr GameInfo info{.id = "polylines",
                                   .title = "Polylines",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "", .up_down = "Thickness", .fire = ""}};
    float thickness = 9;
    Angle phase;

    void step(Tick& tick) {
        thickness = std::clamp(thickness - tick.pad().axis().y / 4, 1.f, 16.f);
        phase += degrees(2);
    }

    void draw_zigzag(Canvas& canvas, float x, const char* label, Color color, LineJoint joint, LineCap cap) const {
        const std::array<Vec2, 4> points{{{x - 36, 52}, {x - 12, 22}, {x + 12, 52}, {x + 36, 22}}};
        canvas.polyline(points, color, {.thickness = static_cast<int>(thickness), .joint = joint, .cap = cap});
        canvas.polyline(points, colors::night);
        canvas.text(label, {x, 66}, {.color = color, .align = Align::center});
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::night, colors::plum);
        draw_zigzag(canvas, 56, "round, round", colors::amber, LineJoint::round, LineCap::round);
        draw_zigzag(canvas, 160, "miter, square", colors::lime, LineJoint::miter, LineCap::square);
        draw_zigzag(canvas, 264, "bevel, butt", colors::pink, LineJoint::bevel, LineCap::butt);

        std::array<Vec2, 120> loops;
        for (int i = 0; i < 120; ++i) loops[i] = Vec2(40 + i * 2, 120) + polar(phase + degrees(i * 15), 24);
        for (int x = 20; x < 300; x += 24) canvas.draw("gem", {x, 115});
        canvas.polyline(loops, colors::sky.with_alpha(0.5f), {.thickness = static_cast<int>(thickness)});
        canvas.text("Up and down change the thickness.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Lines>(argc, argv); }

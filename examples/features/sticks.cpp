// Reads both sticks and both triggers of a gamepad, and makes it rumble.
#include <upright/upright.hpp>
using namespace upright;

struct Sticks {
    static constexpr GameInfo info{
        .id = "sticks",
        .title = "Sticks and triggers",
        .canvas = {320, 180},
        .controls = {.fire = "Rumble", .stick = "Move", .aim = "Aim", .left_trigger = "Pull", .right_trigger = "Pull"}};
    Vec2 move;
    Vec2 aim;
    float left = 0;
    float right = 0;

    void step(Tick& tick) {
        const Pad& pad = tick.pad();
        move = pad.stick();  // The direction keys stand in for this stick while it rests.
        aim = pad.aim();
        left = pad.left_trigger();
        right = pad.right_trigger();
        if (pad.pressed(Button::fire)) {
            tick.rumble(0.8f, 20);
            tick.shake(4);
        }
    }

    static void draw_side(Canvas& canvas, Vec2 middle, Vec2 tilt, float pull, Color color) {
        draw_meter(canvas, {middle.x - 24, 30, 48, 8}, pull, color);
        canvas.text(canvas.tr("{:.2f}", pull), {middle.x, 14}, {.color = color, .align = Align::center});
        canvas.fill(Circle{middle, 27}, colors::night);
        canvas.outline(Circle{middle, 27}, colors::steel);
        canvas.line(middle, middle + tilt * 16, colors::silver, 7);
        canvas.fill(Circle{middle + tilt * 16, 12}, color);
        canvas.outline(Circle{middle + tilt * 16, 9}, colors::white.with_alpha(0.5f));
        canvas.text(canvas.tr("{:.1f}, {:.1f}", tilt.x, tilt.y), middle + Vec2(0, 31), {.align = Align::center});
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::night, colors::navy);
        canvas.fill(RoundedRect{{62, 44, 196, 76}, 32}, colors::slate);
        for (const int x : {62, 188}) canvas.fill(RoundedRect{{x, 60, 70, 94}, 30}, colors::slate);
        for (const int x : {142, 164}) canvas.fill(RoundedRect{{x, 70, 14, 6}, 3}, colors::night);
        draw_side(canvas, {100, 84}, move, left, colors::blue);
        draw_side(canvas, {220, 84}, aim, right, colors::orange);
        canvas.text("Try the sticks and triggers. Space rumbles.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Sticks>(argc, argv); }

// Loops an engine whose pitch and volume follow the speed, and fades from one song to another.
#include <upright/upright.hpp>
using namespace upright;

struct Flight {
    static constexpr GameInfo info{
        .id = "sound",
        .title = "Loops and music",
        .canvas = {320, 180},
        .controls = {.left_right = "", .up_down = "", .fire = "Thrust", .special = "Change song"}};
    float speed = 0;
    float flown = 0;
    bool night = false;
    float dusk = 0;

    void step(Tick& tick) {
        speed = approach(speed, tick.pad().held(Button::fire) ? 1 : 0, 0.01f);
        flown += 0.2f + 5 * speed;
        // A loop plays for as long as it is asked for, so there is nothing to stop.
        if (speed > 0) tick.loop("engine", {.volume = speed, .pitch = 1 + speed});

        if (tick.pad().pressed(Button::special)) night = !night;
        tick.music(night ? "night" : "day", {.fade = 2});
        dusk = approach(dusk, night ? 1 : 0, 1 / 120.f);
    }

    static void draw_level(Canvas& canvas, int x, const char* label, float level, Color color) {
        canvas.text(label, {x, 124}, {.color = color});
        draw_meter(canvas, {x, 140, 80, 8}, level, color);
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), mix(colors::blue, colors::black, dusk),
                        mix(colors::salmon, colors::plum, dusk));
        for (int i = 0; i < 7; ++i) {
            const Vec2 at = wrapped({i * 139 - flown, 6 + i * 15}, {-60, 0, 380, 180});
            canvas.draw("cloud", at, {.tint = opacity(0.6f - dusk / 2), .scale = 2});
        }
        const Vec2 ship{130 + 40 * speed, 60};
        canvas.fill(Oval{Rect::around(ship - Vec2(24, 0), {90 * speed, 14})}, colors::orange);
        canvas.fill(Oval{Rect::around(ship - Vec2(24, 0), {56 * speed, 8})}, colors::yellow);
        canvas.draw("ship", ship, {.centered = true, .scale = 3});

        canvas.nine_slice("panel", {12, 116, 296, 42});
        draw_level(canvas, 26, "Engine", speed, colors::orange);
        draw_level(canvas, 120, "Day song", 1 - dusk, colors::yellow);
        draw_level(canvas, 214, "Night song", dusk, colors::sky);
        canvas.text("Hold Space to thrust. X changes the song.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Flight>(argc, argv); }

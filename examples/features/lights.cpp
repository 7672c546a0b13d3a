// Lights a dark room: lamps are drawn on a layer, which then multiplies the picture.
#include <array>
#include <upright/upright.hpp>
using namespace upright;

struct Lights {
    static constexpr GameInfo info{
        .id = "lights", .title = "Lights", .canvas = {320, 180}, .controls = {.fire = "Daylight"}};
    static constexpr std::array<Vec2, 2> torches{{{50, 50}, {270, 50}}};
    static constexpr Vec2 gem{250, 130};
    Vec2 hero{130, 110};
    bool day = false;
    int age = 0;

    void step(Tick& tick) {
        ++age;
        hero = wrapped(hero + 2 * tick.pad().axis(), Rect(info.canvas));
        if (tick.pad().pressed(Button::fire)) day = !day;
    }

    void draw_night(Canvas& canvas) const {
        const auto night = canvas.layer({.background = colors::ink, .blend = Blend::multiply});
        for (const Vec2 torch : torches) canvas.glow({torch, 90 + 3 * sin(degrees(age * 17))}, colors::orange);
        canvas.glow({gem, 60}, colors::cyan);
        canvas.glow({hero, 85}, colors::white);
    }

    void draw(Canvas& canvas) const {
        canvas.tile("bricks", canvas.bounds());
        canvas.draw("chest", {30, 110}, {.scale = 2});
        for (const Vec2 at : {Vec2(170, 120), Vec2(180, 30), Vec2(80, 136)}) {
            canvas.draw("slime", at, {.centered = true, .scale = 2, .frame = age / 20});
        }
        canvas.draw("hero", hero, {.centered = true, .scale = 2});
        if (!day) draw_night(canvas);

        // What shines is drawn after the dark, with a halo that adds light.
        for (const Vec2 torch : torches) {
            canvas.draw("torch", torch, {.centered = true, .scale = 2, .frame = age / 8});
            canvas.glow({torch - Vec2(0, 5), 30}, colors::brown);
        }
        canvas.draw("gem", gem, {.centered = true, .scale = 2});
        canvas.text("Arrows carry the light. Space switches the dark.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Lights>(argc, argv); }

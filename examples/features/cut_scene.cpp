// Plays a cut-scene that is written as one line for each of its steps, and can be skipped.
#include <upright/upright.hpp>
using namespace upright;

struct Ambush {
    static constexpr GameInfo info{.id = "cut-scene",
                                   .title = "A cut-scene",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "", .up_down = "", .fire = "Next", .special = "Skip"}};
    TimedSequence scene;
    Vec2 hero{-20, 150};
    Vec2 slime{220, -10};

    void step(Tick& tick) {
        const bool next = tick.pad().pressed(Button::fire);
        if (scene.done() && next) *this = {};
        if (tick.pad().pressed(Button::special)) scene.skip();

        scene.step();
        scene.during(30, "fade");
        if (scene.during(90)) hero.x = mix(-20, 110, scene.part());
        scene.until(next, "boast");
        if (scene.during(50)) slime.y = mix(-10, 151, eased(EaseCurve::out_bounce, scene.part()));
        if (scene.once()) tick.shake(5);
        scene.until(next, "growl");
        if (scene.during(40, "flee")) hero.x = mix(110, -20, scene.part());
    }

    static void say(Canvas& canvas, Vec2 at, const char* words) {
        canvas.fill(RoundedRect{Rect::around(at, {canvas.measure(words).w + 16, 22}), 8}, colors::white);
        canvas.pie({at + Vec2(0, 19), 12}, degrees(-120), degrees(-60), colors::white);
        canvas.text(words, at - Vec2(0, 6), {.color = colors::night, .align = Align::center});
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::plum, colors::orange);
        for (int x = -10; x < 320; x += 52) canvas.draw("tree", {x, 86}, {.flash = colors::maroon, .scale = 3});
        canvas.tile("ground", {0, 150, 320, 30});
        canvas.draw("chest", {264, 129}, {.scale = 2});
        canvas.draw("hero", hero,
                    {.flip_x = scene.at("flee"),
                     .scale = 2,
                     .pivot = pivot_at(0.5f, 1),
                     .frame = static_cast<int>(hero.x) / 8});
        canvas.draw("slime", slime, {.flip_x = true, .scale = 6, .pivot = pivot_at(0.5f, 1)});
        if (scene.at("boast")) say(canvas, {110, 98}, "A chest, and nobody guards it!");
        if (scene.at("growl")) say(canvas, {220, 68}, "Nobody, am I?");
        for (const int y : {0, 160}) canvas.fill(Rect{0, y, 320, 20}, colors::black);
        canvas.fill(canvas.bounds(), colors::black.with_alpha(1 - scene.part("fade")));
        canvas.text(scene.done() ? "Space plays it again." : "Space goes on. X skips.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Ambush>(argc, argv); }

// Lays the same three discs over a picture with each of the blends.
#include <upright/upright.hpp>
using namespace upright;

struct Blends {
    static constexpr GameInfo info{
        .id = "blends", .title = "Blends", .canvas = {320, 180}, .controls = {.up_down = "", .fire = ""}};
    Angle turn = degrees(-90);

    void step(Tick& tick) { turn += degrees(3 * tick.pad().axis().x); }

    void draw_sample(Canvas& canvas, Vec2 middle, const char* name, Blend blend) const {
        canvas.text(name, middle + Vec2(0, 48), {.align = Align::center});
        // The layer gives `erase` something to cut a hole in.
        const auto sample = canvas.layer_at(Rect::around(middle, {58, 88}));
        canvas.tile("bricks", canvas.bounds());
        canvas.draw("owl", {29, 70}, {.centered = true, .scale = 2});
        canvas.fill(Circle{Vec2(29, 36) + polar(turn, 11), 17}, colors::red, blend);
        canvas.fill(Circle{Vec2(29, 36) + polar(turn + degrees(120), 11), 17}, colors::green, blend);
        canvas.fill(Circle{Vec2(29, 36) + polar(turn + degrees(240), 11), 17}, colors::blue, blend);
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::plum, colors::night);
        draw_sample(canvas, {34, 72}, "alpha", Blend::alpha);
        draw_sample(canvas, {97, 72}, "add", Blend::add);
        draw_sample(canvas, {160, 72}, "multiply", Blend::multiply);
        draw_sample(canvas, {223, 72}, "screen", Blend::screen);
        draw_sample(canvas, {286, 72}, "erase", Blend::erase);
        canvas.text("Left and right turn the discs.", {160, 165}, {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Blends>(argc, argv); }

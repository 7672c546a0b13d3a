// Makes panels of any size from tiny pictures, whose corners keep their shape.
#include <algorithm>
#include <upright/upright.hpp>
using namespace upright;

struct Panels {
    static constexpr GameInfo info{.id = "nine-slices",
                                   .title = "Nine-slices",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "Width", .up_down = "Height", .fire = ""}};
    Vec2 size{64, 56};

    void step(Tick& tick) {
        size += 2 * tick.pad().axis();
        size = {std::clamp(size.x, 24.f, 100.f), std::clamp(size.y, 24.f, 110.f)};
    }

    void draw_sample(Canvas& canvas, float x, const char* name, const char* label, const NineSliceStyle& style) const {
        canvas.draw(name, {x, 24}, {.centered = true, .scale = 2});
        const Rect panel = Rect::around({x, 102}, size);
        canvas.nine_slice(name, panel, style);
        const auto inside = canvas.clipped(panel.grown(-8));
        canvas.text(label, {x, 96}, {.align = Align::center, .shadow = colors::black});
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::slate, colors::night);
        draw_sample(canvas, 56, "panel", "Stretched", {.border = 4});
        draw_sample(canvas, 160, "scroll", "Enlarged", {.border = 4, .scale = 3});
        draw_sample(canvas, 264, "hedge", "Tiled", {.border = 4, .tiled = true, .scale = 2});
        canvas.text("The arrows resize the panels.", {160, 165}, {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Panels>(argc, argv); }

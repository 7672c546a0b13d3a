// Draws on layers: a minimap with a camera of its own, and a group of sprites that fades as one.
#include <upright/upright.hpp>
using namespace upright;

struct Layers {
    static constexpr GameInfo info{
        .id = "layers", .title = "Layers", .canvas = {320, 180}, .controls = {.fire = "Fade"}};
    static constexpr Rect world{0, 0, 640, 400};
    Vec2 hero = world.center();
    float solid = 1;

    void step(Tick& tick) {
        hero = keep_inside(Circle{hero + 2 * tick.pad().axis(), 24}, world).center;
        solid = approach(solid, tick.pad().held(Button::fire) ? 0.6f : 1, 0.03f);
    }

    static void draw_world(Canvas& canvas) {
        canvas.tile("grass", world);
        canvas.fill(Oval{{190, 170, 150, 76}}, colors::tan);
        canvas.fill(Oval{{194, 174, 142, 68}}, colors::blue);
        canvas.fill(Oval{{204, 182, 122, 54}}, colors::cobalt);
        Random random(2);  // The same seed gives the same wood in every frame.
        for (int y = 0; y < 380; ++y) {
            const Vec2 at{random.below(620), y};
            if (!contains(Rect{170, 148, 186, 96}, at)) canvas.draw(y % 4 == 0 ? "autumn_tree" : "tree", at);
        }
    }

    void draw(Canvas& canvas) const {
        canvas.follow(hero, world);
        draw_world(canvas);
        {
            // The hero does not show through the chest, as he would if each were faded by itself.
            const auto group = canvas.layer_at(Rect::around(hero, {48, 56}), {.opacity = solid});
            canvas.draw("hero", {6, 0}, {.scale = 3});
            canvas.draw("chest", {12, 22}, {.scale = 2});
        }
        const Rect seen = canvas.visible();
        const auto hud = canvas.steady();
        canvas.fill(Rect{0, 162, 320, 18}, colors::black.with_alpha(0.6f));
        canvas.text("Arrows walk. Hold Space to fade.", {160, 165}, {.align = Align::center, .outline = colors::black});
        canvas.nine_slice("panel", {210, 4, 106, 70});

        const auto minimap = canvas.layer_at({215, 9, 96, 60});
        canvas.set_camera({.target = world.center(), .zoom = 0.15f});
        draw_world(canvas);
        canvas.outline(seen, colors::white);
        canvas.fill(Circle{hero, 16}, colors::red);
    }
};

int main(int argc, char** argv) { return run<Layers>(argc, argv); }

// Moves, zooms and turns a Camera2D, and finds the tile of the world that is under the pointer.
#include <algorithm>
#include <upright/upright.hpp>
using namespace upright;

struct Village {
    static constexpr GameInfo info{
        .id = "camera",
        .title = "The camera",
        .canvas = {320, 180},
        .controls = {.fire = "Turn left", .special = "Turn right", .pointer = "Point", .wheel = "Zoom"}};
    static constexpr Rect world{0, 0, 640, 640};
    Camera2D camera{.target = world.center(), .screen = info.canvas};
    Cell tile;

    void step(Tick& tick) {
        const Pad& pad = tick.pad();
        camera.target += rotated(pad.axis(), camera.rotation) * 3 / camera.zoom;
        if (pad.held(Button::fire)) camera.rotation -= degrees(1);
        if (pad.held(Button::special)) camera.rotation += degrees(1);
        if (pad.wheel() != 0) camera.zoom_at(pad.pointer(), std::clamp(camera.zoom + pad.wheel() * 0.25f, 0.5f, 6.f));
        camera.keep_inside(world);
        tile = cell_of(camera.to_world(pad.pointer()) / 32);
    }

    void draw(Canvas& canvas) const {
        canvas.set_camera(camera);
        canvas.tile("grass", world);
        Random random(4);  // The same seed gives the same village in every frame.
        for (const Cell cell : Cells({20, 20})) {
            const Vec2 middle = cell * 32 + Cell{16, 16};
            if (cell.x % 5 == 0 || cell.y % 5 == 0) {
                canvas.fill(Rect::around(middle, {32, 32}), colors::brown);
                if (random.one_in(3)) canvas.draw("hero", middle, {.centered = true});
            } else {
                canvas.draw(random.one_in(3) ? "house" : "tree", middle, {.centered = true});
            }
        }
        const Rect square{tile * 32, {32, 32}};
        canvas.outline(square, colors::yellow);

        // The label follows the tile, but neither zooms nor turns.
        const Vec2 label = canvas.to_screen(square.center());
        const auto hud = canvas.steady();
        canvas.text(canvas.tr("{}, {}", tile.x, tile.y), label, {.align = Align::center, .outline = colors::black});
        canvas.fill(Rect{0, 162, 320, 18}, colors::black.with_alpha(0.6f));
        canvas.text("Arrows move, wheel zooms, Space and X turn.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Village>(argc, argv); }

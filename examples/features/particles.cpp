// Throws particles that are drawn from the game's own sprites: leaves, smoke, coins and stars.
#include <upright/upright.hpp>
using namespace upright;

struct Autumn {
    static constexpr GameInfo info{.id = "particles",
                                   .title = "Sprite particles",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "", .up_down = "", .fire = "Treasure"}};
    // Each leaf keeps one frame of its sheet, and spins.
    static constexpr Burst leaves{.count = 2,
                                  .speed = 1.8f,
                                  .gravity = 0.007f,
                                  .drag = 0.01f,
                                  .life = 170,
                                  .direction = degrees(-30),
                                  .spread = degrees(70),
                                  .sheet = "leaf",
                                  .random_frame = true,
                                  .spin = degrees(5),
                                  .fade = false};
    // Smoke swells as it fades.
    static constexpr Burst smoke{.count = 1,
                                 .speed = 1,
                                 .drag = 0.004f,
                                 .life = 130,
                                 .direction = degrees(-85),
                                 .spread = degrees(25),
                                 .sheet = "puff",
                                 .shrink = -3};

    void step(Tick& tick) {
        if (tick.every(10)) tick.burst(tick.random().inside({60, 72, 30, 30}), leaves);
        if (tick.every(5)) tick.burst({277, 106}, smoke);
        if (tick.pad().pressed(Button::fire)) {
            // These play through their frames.
            tick.burst({180, 130}, {.speed = 7, .gravity = 0.04f, .life = 70, .sheet = "coin", .fade = false});
            tick.burst({180, 130}, {.count = 20, .speed = 5, .life = 60, .sheet = "star", .scale = 2});
            tick.play(sounds::coin);
        }
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::navy, colors::crimson);
        canvas.draw("autumn_tree", {18, 66}, {.scale = 4});
        canvas.draw("chest", {164, 130}, {.scale = 2});
        canvas.fill(Rect{273, 108, 8, 16}, colors::slate);
        canvas.draw("house", {236, 110}, {.scale = 2});
    }

    // This is drawn above the particles, so they fall behind the ground.
    void draw_front(Canvas& canvas) const {
        canvas.tile("ground", {0, 150, 320, 30});
        canvas.text("Space knocks on the chest.", {160, 165}, {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Autumn>(argc, argv); }

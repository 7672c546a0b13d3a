// Builds a menu inside the game, which keys, a gamepad and the pointer all work.
#include <array>
#include <string>
#include <upright/upright.hpp>
using namespace upright;

struct Tailor {
    static constexpr GameInfo info{.id = "menus",
                                   .title = "Menus",
                                   .canvas = {320, 180},
                                   .controls = {.fire = "Choose", .pointer = "Choose", .text = "Name"}};
    GameMenu menu;
    std::string name;
    int kind = 0;
    int size = 3;
    bool armed = false;

    void step(Tick& tick) {
        menu.step(tick, {.top = {106, 18}, .size = {188, 22}});
        menu.text_field("Name", name, 8);
        menu.choice("Kind", kind, {"Ranger", "Slime", "Ghost"});
        menu.slider("Size", size, 1, 5);
        menu.toggle("Sword", armed);
        if (menu.button("Celebrate", {.enabled = !name.empty()})) {
            tick.burst({260, 90}, {.count = 30, .speed = 4, .life = 60, .sheet = "star"});
        }
    }

    void draw(Canvas& canvas) const {
        canvas.tile("dark_bricks", canvas.bounds());
        menu.draw(canvas);

        const std::array sheets{"hero", "slime", "ghost"};
        canvas.nine_slice("panel", {212, 18, 96, 126});
        canvas.glow({{260, 92}, 46}, colors::cobalt);
        canvas.text(name, {260, 28}, {.color = colors::amber, .align = Align::center});
        canvas.draw(sheets[kind], {260, 92}, {.centered = true, .scale = size});
        const Vec2 hand = Vec2(260, 92) + Vec2(4, 3) * size;
        if (armed) canvas.draw("sword", hand, {.scale = size, .rotation = degrees(-90), .pivot = {2.5f, 3.5f}});
        canvas.text("Use the arrows and Space, or the pointer.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Tailor>(argc, argv); }

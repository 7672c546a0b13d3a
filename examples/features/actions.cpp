// Names three actions of its own, which players can rebind. One takes R from the cabinet's rewind.
#include <upright/upright.hpp>
#include <vector>
using namespace upright;

struct Actions {
    static constexpr GameInfo info{.id = "actions",
                                   .title = "Named actions",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "",
                                                .up_down = "",
                                                .fire = "",
                                                .actions = {{"throw", "Throw", Key::t, PadButton::south},
                                                            {"shield", "Shield", Key::s, PadButton::east},
                                                            {"reload", "Reload", Key::r, PadButton::west}}}};
    std::vector<Mover> swords;
    int left = 6;
    bool shielded = false;

    void step(Tick& tick) {
        const Pad& pad = tick.pad();
        shielded = pad.held("shield");
        if (pad.pressed("throw") && left > 0) {
            --left;
            swords.push_back({{80, 122}, {4, -0.8f}});
            tick.play(sounds::shoot);
        }
        if (pad.pressed("reload")) {
            left = 6;
            tick.play(sounds::power_up);
        }
        move_and_cull(swords, {0, 0, 360, 180});
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::navy, colors::teal);
        for (int x = 10; x < 320; x += 46) canvas.draw("tree", {x, 108}, {.tint = colors::slate, .scale = 2});
        canvas.tile("ground", {0, 150, 320, 30});

        if (shielded) {
            canvas.glow({{60, 134}, 40}, colors::teal);
            canvas.arc({{60, 134}, 28}, degrees(-215), degrees(35), colors::cyan, 2);
        }
        canvas.draw("hero", {48, 121}, {.scale = 2});
        for (const Mover& sword : swords) {
            canvas.draw("sword", sword.position, {.centered = true, .scale = 2, .rotation = degrees(sword.age * 14)});
        }
        for (int slot = 0; slot < 6; ++slot) {
            canvas.nine_slice("panel", {71 + slot * 30, 12, 28, 28});
            if (slot < left) canvas.draw("sword", {76 + slot * 30, 22});
        }
        canvas.text("T throws, S shields, and R reloads.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Actions>(argc, argv); }

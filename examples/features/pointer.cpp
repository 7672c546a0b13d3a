// Uses the mouse or a finger: clicks, the wheel, and dragging with a PointerDrag.
#include <algorithm>
#include <upright/upright.hpp>
#include <vector>
using namespace upright;

struct Stickers {
    static constexpr GameInfo info{.id = "pointer",
                                   .title = "The pointer",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "",
                                                .up_down = "",
                                                .fire = "",
                                                .click = "Add or drag",
                                                .right_click = "Remove",
                                                .wheel = "Resize"}};
    struct Tree {
        Vec2 at;
        int scale = 1;
    };
    std::vector<Tree> trees{{{50, 50}, 2}, {{260, 110}, 2}};
    int chosen = -1;
    PointerDrag drag;

    void step(Tick& tick) {
        const Pad& pad = tick.pad();
        drag.step(pad);
        if (!drag.held() || drag.pressed()) chosen = tree_at(pad.pointer());
        if (chosen < 0) {
            if (drag.clicked()) trees.push_back({drag.at()});
            return;
        }
        Tree& tree = trees[chosen];
        tree.at += drag.motion();
        tree.scale = std::clamp(tree.scale + pad.wheel(), 1, 4);
        if (pad.pressed(Button::right_click)) {
            trees.erase(trees.begin() + chosen);
            chosen = -1;
        }
    }

    static Rect area(const Tree& tree) { return Rect::around(tree.at, Vec2(22, 24) * tree.scale); }

    int tree_at(Vec2 point) const {
        int index = static_cast<int>(trees.size()) - 1;
        while (index >= 0 && !contains(area(trees[index]), point)) --index;
        return index;
    }

    void draw(Canvas& canvas) const {
        canvas.tile("grass", canvas.bounds());
        if (drag.dragging()) canvas.line(drag.from(), drag.at(), colors::white.with_alpha(0.5f), 2);
        for (const Tree& tree : trees) canvas.draw("autumn_tree", tree.at, {.centered = true, .scale = tree.scale});
        if (chosen >= 0) canvas.outline(RoundedRect{area(trees[chosen]), 4}, colors::white);
        canvas.text("Click, drag, right-click, or turn the wheel.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Stickers>(argc, argv); }

// Shows speech letter by letter. Lines are broken as for the whole text, so no word jumps.
#include <array>
#include <string_view>
#include <upright/upright.hpp>
using namespace upright;

struct Dialogue {
    static constexpr GameInfo info{.id = "text-reveal",
                                   .title = "Letter by letter",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "", .up_down = "", .fire = "Next"}};
    static constexpr std::array<std::string_view, 3> pages{
        "Whoo goes there? Few walk in this wood after dark, and fewer still walk out of it again.",
        "Keep the moon on your left, and never trust a friendly slime.", "Shall I say all that once more?"};
    int page = 0;
    int shown = 0;

    bool complete() const { return shown >= count_letters(pages[page]); }

    void step(Tick& tick) {
        if (tick.pad().pressed(Button::fire)) {
            if (complete()) {
                page = (page + 1) % 3;
                shown = 0;
            } else {
                shown = count_letters(pages[page]);
            }
        } else if (!complete() && tick.every(2)) {
            ++shown;
            if (shown % 3 == 0) tick.play(sounds::move, {.volume = 0.4f});
        }
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::night, colors::cobalt);
        canvas.fill(Circle{{262, 22}, 12}, colors::mist);
        for (int x = -10; x < 320; x += 38) canvas.draw("tree", {x, 42 + x % 5}, {.tint = colors::slate, .scale = 2});
        canvas.fill(Rect{0, 84, 320, 96}, colors::pine);
        canvas.draw("hero", {120, 60}, {.scale = 2});
        canvas.draw("owl", {176, 52}, {.scale = 2});

        canvas.nine_slice("panel", {12, 100, 296, 58});
        canvas.draw("owl", {22, 110}, {.scale = 2});
        canvas.text(pages[page], {68, 109}, {.wrap = 226, .reveal = shown});
        if (complete()) canvas.text("→", {292, 144}, {.color = colors::amber, .font = Font::bold});
        canvas.text("Space hurries the owl, or turns the page.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Dialogue>(argc, argv); }

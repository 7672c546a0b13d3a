// Writes in fonts of its own, which assets/fonts.art makes from a grid of letters.
// A TrueType font works in the same way: put title.ttf in the assets, and write {.font = "title", .size = 32}.
#include <upright/upright.hpp>
using namespace upright;

struct Fonts {
    static constexpr GameInfo info{.id = "fonts",
                                   .title = "Your own fonts",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "", .up_down = "", .fire = "Score"}};
    int points = 0;

    void step(Tick& tick) {
        if (tick.pad().held(Button::fire)) points += 25;
    }

    void draw(Canvas& canvas) const {
        canvas.tile("dark_bricks", canvas.bounds());
        canvas.glow({{160, 30}, 130}, colors::maroon);

        // A font of one colour takes the text's colours.
        canvas.text("Old Runes", {160, 14},
                    {.color = colors::yellow,
                     .align = Align::center,
                     .scale = 4,
                     .font = "runes",
                     .outline = colors::black,
                     .fade_to = colors::red});
        canvas.text("The quick brown fox jumps over the lazy dog!", {160, 58},
                    {.align = Align::center, .font = "runes", .wrap = 200, .line_gap = 4});

        // A font of several colours keeps its own.
        canvas.text(canvas.tr("Score {}", points), {160, 92}, {.align = Align::center, .scale = 3, .font = "jelly"});

        // The built-in font stands in for missing letters.
        canvas.text("Hello, 世界!", {160, 140}, {.color = colors::sky, .align = Align::center, .font = "runes"});
        canvas.text("Hold Space to score.", {160, 165}, {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Fonts>(argc, argv); }

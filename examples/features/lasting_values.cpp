// Keeps gold and a purchase from one run to the next. Rewinding never earns anything twice.
#include <upright/upright.hpp>
using namespace upright;

struct Treasury {
    static constexpr GameInfo info{.id = "lasting-values",
                                   .title = "Lasting values",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "", .up_down = "", .fire = "Earn", .special = "Hire"}};
    int gold;
    bool has_owl;

    explicit Treasury(Setup& setup) : gold(setup.saved("gold", 0)), has_owl(setup.saved("owl", false)) {}

    void step(Tick& tick) {
        if (tick.pad().pressed(Button::fire)) {
            const int found = has_owl ? 5 : 1;
            gold += found;
            tick.earn("gold", found);  // Use `earn` for what runs add up, and `save` for the rest.
            tick.play(sounds::coin);
            tick.burst({160, 112}, {.count = found,
                                    .speed = 5,
                                    .gravity = 0.1f,
                                    .drag = 0.02f,
                                    .life = 60,
                                    .direction = degrees(-90),
                                    .spread = degrees(80),
                                    .sheet = "coin",
                                    .fade = false});
        }
        if (tick.pad().pressed(Button::special) && !has_owl && gold >= 10) {
            gold -= 10;
            has_owl = true;
            tick.earn("gold", -10);
            tick.save("owl", true);
        }
    }

    void draw(Canvas& canvas) const {
        canvas.tile("dark_bricks", canvas.bounds());
        canvas.tile("bricks", {0, 144, 320, 16});
        canvas.glow({{160, 125}, 90}, colors::brown);
        canvas.draw("chest", {136, 112}, {.scale = 3});
        canvas.draw("owl", {230, 107}, {.tint = has_owl ? colors::white : colors::ink, .scale = 2});
        canvas.text(has_owl ? "Hired" : "10 gold", {248, 92}, {.align = Align::center});
        canvas.text(canvas.tr("{} GOLD", gold), {160, 14},
                    {.color = colors::yellow, .align = Align::center, .scale = 2, .font = Font::bold});
        canvas.text("It is still here when you come back.", {160, 36},
                    {.color = colors::silver, .align = Align::center});
        canvas.text("Space earns gold. X hires the owl.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Treasury>(argc, argv); }

// Marks a checkpoint at each flag, so that Continue works even after you change this program.
#include <algorithm>
#include <upright/upright.hpp>
using namespace upright;

struct Journey {
    static constexpr GameInfo info{
        .id = "checkpoints", .title = "Checkpoints", .canvas = {320, 180}, .controls = {.up_down = "", .fire = ""}};
    static constexpr int flag_gap = 90;
    int flags = 0;
    int x = 0;

    // These fields are what a checkpoint holds.
    void saved_fields(SavedFields& field) {
        field("flags", flags);
        field("x", x);
    }

    explicit Journey(Setup& setup) { setup.restore(*this); }

    void step(Tick& tick) {
        if (tick.pad().held(Button::right)) x += 2;
        if (tick.pad().held(Button::left) && x > 0) x -= 2;
        if (x >= (flags + 1) * flag_gap) {
            ++flags;
            tick.checkpoint(*this);
            tick.play(sounds::power_up);
            tick.burst({x, 126}, {.life = 50, .sheet = "star"});
        }
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::blue, colors::mist);
        canvas.set_camera(Vec2(x - 160, 0));
        for (int flag = x / flag_gap - 3; flag <= x / flag_gap + 3; ++flag) {
            const int place = flag * flag_gap;
            canvas.draw("cloud", {place, 46 + wrap(flag * 2, 3) * 14}, {.scale = 2});
            canvas.fill(Circle{{place, 190 + wrap(flag, 2) * 14}, 80}, colors::teal.with_alpha(0.5f));
        }
        canvas.tile("ground", {x - 160, 150, 320, 30});
        for (int flag = std::max(1, x / flag_gap - 2); flag <= x / flag_gap + 2; ++flag) {
            canvas.draw(flag <= flags ? "flag" : "grey_flag", {flag * flag_gap, 123}, {.scale = 2});
        }
        canvas.draw("hero", {x - 12, 121}, {.scale = 2, .frame = x / 12});
    }

    void draw_front(Canvas& canvas) const {
        canvas.text(canvas.tr("Checkpoint {}", flags), {160, 10},
                    {.align = Align::center, .scale = 2, .shadow = colors::navy});
        canvas.text("Walk right, quit, and then choose Continue.", {160, 165},
                    {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Journey>(argc, argv); }

// Has its own title and ending in place of the cabinet's, with an icon and credits.
#include <upright/upright.hpp>
using namespace upright;

struct Moonrise {
    static constexpr GameInfo info{.id = "own-title",
                                   .title = "Moonrise",
                                   .canvas = {320, 180},
                                   .shell = {.title = false, .end_panel = false},
                                   .icon = "owl",
                                   .credits = "Code and art\nThe Upright project"};
    enum class Scene { title, play, ending };
    Scene scene = Scene::title;
    GameMenu menu;
    Vec2 owl{40, 134};
    Circle moon{{264, 96}, 22};

    bool on_title() const { return scene == Scene::title; }

    void step(Tick& tick) {
        if (scene == Scene::title) {
            menu.step(tick, {.top = {160, 62}, .size = {96, 17}, .gap = 3});
            if (menu.button("Play")) scene = Scene::play;
            if (menu.button("Settings")) tick.ask(Request::settings);
            if (menu.button("Credits")) tick.ask(Request::credits);
            if (menu.button("Quit")) tick.ask(Request::quit);
        } else if (scene == Scene::play) {
            owl = wrapped(owl + 2 * tick.pad().axis(), Rect(info.canvas));
            if (contains(moon, owl)) {
                tick.finish(Outcome::won);  // Without the end panel, `step` goes on being called.
                scene = Scene::ending;
            }
        } else if (tick.pad().pressed(Button::fire)) {
            tick.ask(Request::restart);
        }
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::night, colors::violet);
        canvas.glow({moon.center, 60}, colors::steel);
        canvas.fill(moon, colors::white);
        for (int x = -10; x < 320; x += 30) canvas.draw("tree", {x, 140 + x % 7}, {.flash = colors::night, .scale = 2});
        canvas.fill(Rect{0, 166, 320, 14}, colors::night);
        canvas.draw("owl", owl, {.centered = true, .scale = 2});
        const TextStyle big{
            .color = colors::yellow, .align = Align::center, .scale = 4, .font = "runes", .fade_to = colors::orange};
        if (scene != Scene::play) canvas.text(on_title() ? "Moonrise" : "The end", {160, 18}, big);
        if (on_title()) menu.draw(canvas);
        const char* hint = scene == Scene::play ? "Fly to the moon with the arrows." : "Press Space.";
        canvas.text(hint, {160, 165}, {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Moonrise>(argc, argv); }

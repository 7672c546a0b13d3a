// A game whose score comes from a map's class, and whose picture from an atlas. run.sh writes its assets.
#include <upright/upright.hpp>
using namespace upright;

struct Kinds {
    static constexpr GameInfo info{.id = "kinds", .title = "Kinds", .canvas = {320, 180}};
    int score = 0;
    Vec2 place;

    explicit Kinds(Setup& setup)
        : score(static_cast<int>(setup.map("level.json").object("bat").properties.number("speed"))) {}

    void step(Tick& tick) { place += tick.pad().axis(); }
    void draw(Canvas& canvas) const { canvas.draw("ui/gem", place); }
};

int main(int argc, char** argv) { return run<Kinds>(argc, argv); }

// A platformer. Its level is a Tiled map, and its hero a sheet in Aseprite's export format.
#include <upright/upright.hpp>
using namespace upright;

struct Hopper {
    static constexpr GameInfo info{.id = "hopper",
                                   .title = "Hopper",
                                   .blurb = "Gather the gems, and reach the flag.",
                                   .canvas = {320, 180},
                                   .controls = {.up_down = "Drop", .fire = "Jump"}};

    TileMap map;
    // Slopes have their shapes from Tiled's collision editor, and planks have the property one_way.
    TileGrid walls = solid_tiles(map, "ground");
    Rect hero{map.object("start").bounds.corner(), {10, 14}};
    CharacterMover mover;
    Rect ferry = map.object("ferry").bounds;
    std::vector<Vec2> gems;
    int ticks_in_air = 0;
    int age = 0;
    int score = 0;

    explicit Hopper(Setup& setup) : map(setup.map("level.tmx")) {
        for (const MapObject* gem : map.objects_of_type("gem")) gems.push_back(gem->bounds.center());
    }

    void step(Tick& tick) {
        ++age;
        move(tick, move_ferry());
        update_all(gems, [&](Vec2 gem) {
            if (!overlaps(hero, Circle{gem, 5})) return true;
            tick.play(sounds::coin);
            tick.burst(gem, {.color = colors::cyan});
            ++score;
            return false;
        });
        if (overlaps(hero, map.object("flag").bounds)) tick.finish(Outcome::won);
        if (hero.y > map.pixel_size().h) tick.finish(Outcome::lost);
    }

    Vec2 move_ferry() {
        const MapObject& start = map.object("ferry");
        const float before = ferry.x;
        ferry.x = start.bounds.x + start.properties.number("travel") * (1 - cos(degrees(age))) / 2;
        return {ferry.x - before, 0};
    }

    void move(Tick& tick, Vec2 ferry_motion) {
        const Pad& pad = tick.pad();
        Vec2& velocity = mover.velocity;
        velocity.x = approach(velocity.x, 1.8f * pad.axis().x, 0.2f);
        // Letting go cuts a jump short, and a jump just after leaving a ledge still counts.
        velocity.y = std::min(velocity.y + (pad.held(Button::fire) && velocity.y < 0 ? 0.2f : 0.4f), 6.f);
        if (pad.pressed(Button::fire) && ticks_in_air < 6) {
            velocity.y = -4.8f;
            ticks_in_air = 6;
            tick.play(sounds::jump);
        }
        mover.drop = pad.held(Button::down);
        mover.move(hero, walls, one_way({ferry, ferry_motion}));
        ticks_in_air = mover.floor ? 0 : ticks_in_air + 1;
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::cobalt, colors::sky);
        canvas.follow(hero.center(), Rect(map.pixel_size()));
        map.draw(canvas);
        for (const Vec2 gem : gems) canvas.draw("gem", gem + Vec2{0, 2 * sin(degrees(4 * age))}, {.centered = true});
        canvas.draw("ferry", ferry.corner());
        const float speed = mover.velocity.x;
        const char* pose = ticks_in_air > 0 ? "hero/jump" : speed != 0 ? "hero/run" : "hero/stand";
        // On a slope only a corner of the body touches, so the picture is drawn a little lower.
        const Vec2 place = hero.center() + Vec2{0, 5 * std::abs(mover.floor.normal.x)};
        canvas.draw(canvas.sheet(pose).at_age(age), place, {.centered = true, .flip_x = speed < 0});
    }

    void draw_front(Canvas& canvas) const {
        canvas.text(canvas.tr("Gems {}", score), {6, 4}, {.shadow = colors::navy});
    }
};

int main(int argc, char** argv) { return run<Hopper>(argc, argv); }

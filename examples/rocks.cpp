// A ship among turning, concave rocks, which split when they are shot.
#include <upright/upright.hpp>
using namespace upright;

struct Rocks {
    static constexpr GameInfo info{.id = "rocks",
                                   .title = "Rocks",
                                   .blurb = "Shoot the rocks before they hit you.",
                                   .controls = {.left_right = "Turn", .up_down = "Thrust"}};
    static constexpr Rect screen{info.canvas};

    struct Body {
        Polygon shape;
        Vec2 velocity;
        Angle spin;
        float size = 0;

        void drift() {
            const Vec2 place = wrapped(shape.position() + velocity, screen.grown(size));
            shape = shape.turned(spin) + (place - shape.position());
        }
    };

    Body ship{.shape = Polygon{{10, 0}, {-7, 7}, {-3, 0}, {-7, -7}} + screen.center()};
    std::vector<Body> rocks;
    std::vector<Mover> shots;
    Cooldown gun{.period = 10};
    int wave = 0;
    int score = 0;

    void add_rock(Vec2 place, float size, Random& random) {
        std::array<Vec2, 10> corners;
        for (int i = 0; i < 10; ++i) corners[i] = polar(degrees(36 * i), size * random.between(0.6f, 1.f));
        const Vec2 velocity = polar(degrees(random.below(360)), 20 / size);
        rocks.push_back({Polygon(corners) + place, velocity, degrees(random.between(-2.f, 2.f)), size});
    }

    void step(Tick& tick) {
        if (rocks.empty()) {
            const int count = 3 + wave++;
            for (int i = 0; i < count; ++i) {
                add_rock(ship.shape.position() + polar(degrees(360 * i / count), 170), 40, tick.random());
            }
        }
        fly(tick);
        update_all(shots, [&](Mover& shot) { return !strikes(shot, tick) && shot.move_within(screen); });
        for (Body& rock : rocks) {
            rock.drift();
            if (overlaps(rock.shape, ship.shape)) tick.finish(Outcome::lost);
        }
    }

    void fly(Tick& tick) {
        const Angle heading = ship.shape.angle();
        ship.spin = degrees(4 * tick.pad().axis().x);
        ship.velocity = 0.99f * ship.velocity + polar(heading, tick.pad().held(Button::up) ? 0.08f : 0);
        ship.drift();
        if (tick.pad().held(Button::fire) && gun.use(tick)) {
            shots.push_back({ship.shape.position(), ship.velocity + polar(heading, 8)});
            tick.play(sounds::laser);
        }
    }

    bool strikes(const Mover& shot, Tick& tick) {
        const auto rock = std::ranges::find_if(rocks, [&](const Body& each) {
            return static_cast<bool>(sweep(shot.position, shot.velocity, each.shape, each.velocity));
        });
        if (rock == rocks.end()) return false;
        const Vec2 place = rock->shape.position();
        const float size = rock->size;
        rocks.erase(rock);
        for (int i = 0; i < 2 && size > 15; ++i) add_rock(place, size / 2, tick.random());
        tick.burst(shot.position, {.color = colors::amber, .look = Look::spark});
        tick.play(sounds::explosion);
        score += 10;
        return true;
    }

    void draw(Canvas& canvas) const {
        canvas.clear(colors::night);
        for (const Body& rock : rocks) {
            draw_filled(canvas, rock.shape, colors::ink);
            draw_outline(canvas, rock.shape, colors::silver);
        }
        for (const Mover& shot : shots) canvas.line(shot.position, shot.position - shot.velocity, colors::yellow);
        draw_filled(canvas, ship.shape, colors::cyan);
        canvas.text(canvas.tr("Score {}", score), {8, 6});
    }
};

int main(int argc, char** argv) { return run<Rocks>(argc, argv); }

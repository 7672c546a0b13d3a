// A ball too fast for yes-or-no tests: it is swept along its path, so it never passes through a brick.
#include <upright/upright.hpp>
using namespace upright;

struct Bricks {
    static constexpr GameInfo info{.id = "bricks", .title = "Bricks", .canvas = {320, 180}};
    static constexpr Rect screen{info.canvas};

    Rect paddle{136, 168, 48, 5};
    Circle ball{{160, 160}, 3};
    Vec2 velocity{1.5f, -2};
    TileGrid wall{{16, 9}, {20, 8}};
    int score = 0;

    Bricks() {
        for (const Cell cell : Cells(wall.size())) wall.set(cell, cell.y >= 3);
    }

    void step(Tick& tick) {
        paddle = keep_inside(paddle + Vec2{5 * tick.pad().axis().x, 0}, screen);

        const Hit hit = sweep(ball, velocity, wall);
        ball = ball + velocity * hit.time;
        if (hit) {
            wall.for_each_overlap(Circle{ball.center, ball.radius + 0.5f}, [&](Cell brick) {
                wall.set(brick, false);
                tick.burst(wall.rect_of(brick).center(), {.color = color_of(brick)});
                ++score;
            });
            velocity = reflected(velocity, hit.normal) * 1.01f;
            tick.play(sounds::hit);
        }

        if (const Contact touch = contact(paddle, ball)) {
            ball = ball + touch.push();
            velocity = polar(degrees(-90 + 2 * (ball.center.x - paddle.center().x)), length(velocity));
        }
        if (bounce(ball, velocity, screen).bottom) tick.finish(Outcome::lost);
        if (score == 16 * 6) tick.finish(Outcome::won);
    }

    static Color color_of(Cell brick) { return mix(colors::pink, colors::sky, (brick.y - 3) / 5.f); }

    void draw(Canvas& canvas) const {
        canvas.clear(colors::night);
        for (const Cell cell : Cells(wall.size())) {
            if (wall.solid(cell)) canvas.fill(wall.rect_of(cell).grown(-0.5f), color_of(cell));
        }
        canvas.fill(paddle, colors::white);
        canvas.fill(ball, colors::yellow);
        canvas.text(canvas.tr("Score {}", score), {4, 4});
    }
};

int main(int argc, char** argv) { return run<Bricks>(argc, argv); }

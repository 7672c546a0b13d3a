// Catch the stars before they land. A game is a plain struct: `step` plays one tick, and `draw` shows it.
#pragma once

#include <upright/upright.hpp>

using namespace upright;

/// The numbers in assets/tuning.json. Each line names a key, and says which values it accepts.
struct Tuning : tuned::Table {
    UPRIGHT_TUNED(basket_speed, tuned::Real{0, 20});
    UPRIGHT_TUNED(star_speed, tuned::Real{0, 20});
    UPRIGHT_TUNED(ticks_between_stars, tuned::Int{1, 600});
};

struct Starfall {
    static constexpr GameInfo info{.id = "mygame",
                                   .title = "mygame",
                                   .blurb = "Catch the stars before they land.",
                                   .canvas = {320, 180},
                                   .controls = {.up_down = "", .fire = ""}};
    static constexpr Rect screen{info.canvas};
    static constexpr float ground = 168;

    Tuning tuning;
    Rect basket{144, ground - 14, 32, 14};
    std::vector<Circle> stars;
    int lives = 3;
    int score = 0;

    explicit Starfall(Setup& setup) {
        // A replay stores whatever is read through `setup`, so it still plays after the file has changed.
        tuning = tuned::table<Tuning>(setup.json("tuning.json"));
    }

    void step(Tick& tick) {
        basket.x += tuning.basket_speed * tick.pad().axis().x;
        basket = keep_inside(basket, screen);
        if (tick.every(tuning.ticks_between_stars)) {
            const float x = tick.random().between(10.f, screen.w - 10);
            stars.push_back({.center = {x, -6}, .radius = 5});
        }
        update_all(stars, [&](Circle& star) { return fall(star, tick); });
        if (lives <= 0) tick.finish(Outcome::lost);
    }

    /// Moves a star, and says whether it is still in the air.
    bool fall(Circle& star, Tick& tick) {
        star.center.y += tuning.star_speed + 0.02f * score;
        if (overlaps(star, basket)) {
            ++score;
            tick.play(sounds::coin);
            tick.burst(star.center, {.color = colors::yellow});
            return false;
        }
        if (star.center.y < ground) return true;
        --lives;
        tick.play(sounds::hit);
        tick.shake(4);
        return false;
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(screen, colors::night, colors::plum);
        canvas.fill(Rect{0, ground, screen.w, screen.h}, colors::pine);
        canvas.draw("basket", basket.corner());
        for (const Circle& star : stars) {
            canvas.draw("star", star.center, {.centered = true, .rotation = degrees(3 * star.center.y)});
        }
        canvas.text(canvas.tr("Score {}", score), {6, 4});
        for (int life = 0; life < lives; ++life) canvas.draw("heart", {304 - 12 * life, 6});
    }

    /// Names the state that `sim --trace` prints and that replays check.
    void trace(Trace& trace) const {
        trace("basket", basket);
        trace("stars", stars, &Circle::center);
        trace("lives", lives);
    }

    /// The bot plays for `sim --bot`, and behind the title screen.
    struct Bot {
        static Buttons play(const Starfall& game, int /*player*/) {
            const float gap = game.stars.empty() ? 0 : game.stars.front().center.x - game.basket.center().x;
            if (std::abs(gap) < 6) return {};
            return gap < 0 ? Button::left : Button::right;
        }
    };
};

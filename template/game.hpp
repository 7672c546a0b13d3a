// Catch the stars before they land. A game is a plain struct: `step` plays one tick, and `draw` shows it.
#pragma once

#include <upright/upright.hpp>

using namespace upright;

struct Starfall {
    static constexpr GameInfo info{.id = "mygame",
                                   .title = "mygame",
                                   .blurb = "Catch the stars before they land.",
                                   .canvas = {320, 180},
                                   .controls = {.up_down = "", .fire = ""}};
    static constexpr Rect screen{info.canvas};
    static constexpr float ground = 168;

    // From assets/tuning.json.
    float basket_speed = 0;
    float star_speed = 0;
    int ticks_between_stars = 0;

    Rect basket{144, ground - 14, 32, 14};
    std::vector<Circle> stars;
    int lives = 3;
    int score = 0;

    explicit Starfall(Setup& setup) {
        const Json tuning = setup.json("tuning.json");
        basket_speed = tuning["basket_speed"].number(0, 20);
        star_speed = tuning["star_speed"].number(0, 20);
        ticks_between_stars = tuning["ticks_between_stars"].integer(1, 600);
    }

    void step(Tick& tick) {
        basket.x += basket_speed * tick.pad().axis().x;
        basket = keep_inside(basket, screen);
        if (tick.every(ticks_between_stars)) stars.push_back({{tick.random().between(10.f, 310.f), -6}, 5});
        update_all(stars, [&](Circle& star) { return fall(star, tick); });
        if (lives <= 0) tick.finish(Outcome::lost);
    }

    /// Says whether the star is still in the air.
    bool fall(Circle& star, Tick& tick) {
        star.center.y += star_speed + 0.02f * score;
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

    /// What `sim --trace` prints, and what replays check.
    void trace(Trace& trace) const {
        trace("basket", basket);
        trace("stars", stars, &Circle::center);
        trace("lives", lives);
    }

    /// Plays for `sim --bot`, and behind the title screen.
    struct Bot {
        static Buttons play(const Starfall& game, int /*player*/) {
            const float gap = game.stars.empty() ? 0 : game.stars.front().center.x - game.basket.center().x;
            if (std::abs(gap) < 6) return {};
            return gap < 0 ? Button::left : Button::right;
        }
    };
};

// Very many 16 x 16 bullets in 800 x 600, each moved, tested against 200 targets and drawn on every tick.
#pragma once

#include <upright/upright.hpp>

namespace upright::bench {

struct Storm {
    static constexpr GameInfo info{.id = "storm", .title = "Storm", .canvas = {800, 600}};
    static constexpr float radius = 3;

    std::vector<Vec2> places;
    std::vector<Vec2> velocities;
    std::vector<Circle> bodies;
    std::vector<Circle> targets;
    PairFinder finder;
    Sprite bullet{soft_ball()};
    int score = 0;

    static std::vector<Option> options() {
        return {{.id = "bullets", .label = "Bullets, x 20,000", .choices = numbers(1, 10)}};
    }

    explicit Storm(Setup& setup) {
        const int bullets = 20'000 * setup.number("bullets");
        Random random(1);
        for (int i = 0; i < bullets; ++i) {
            places.push_back(random.inside(Rect(info.canvas)));
            velocities.push_back(random.inside(Rect{-2, -2, 4, 4}));
        }
        bodies.resize(bullets);
        for (int i = 0; i < 200; ++i) targets.push_back({random.inside(Rect(info.canvas)), random.between(4.f, 12.f)});
    }

    static Image soft_ball() {
        Image image({16, 16});
        for (int pixel = 0; pixel < 16 * 16; ++pixel) {
            const Cell cell{pixel % 16, pixel / 16};
            const float alpha = std::clamp((8 - distance(Vec2(cell), {7.5f, 7.5f})) / 3, 0.f, 1.f);
            image[cell] = {255, 120, static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(255 * alpha)};
        }
        return image;
    }

    void step(Tick& /*tick*/) {
        const auto wrap = [](float at, float side) { return at < 0 ? at + side : at >= side ? at - side : at; };
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Vec2 next = places[i] + velocities[i];
            places[i] = {wrap(next.x, info.canvas.w), wrap(next.y, info.canvas.h)};
            bodies[i] = {places[i], radius};
        }
        score = static_cast<int>(finder.pairs(bodies, targets).size());
    }

    void draw(Canvas& canvas) const { canvas.draw(bullet, places, {.centered = true}); }
};

}  // namespace upright::bench

// A character as a game would drive it.
#pragma once

#include "tile_support.hpp"

namespace upright::test {

inline constexpr int body_kinds = 3;

/// A rectangle, circle or capsule, 14 high, with the middle of its lower side at `foot`.
inline Shape body_at(int kind, Vec2 foot) {
    if (kind == 0) return Rect{-5, -14, 10, 14} + foot;
    if (kind == 1) return Circle{{0, -7}, 7} + foot;
    return Capsule{{0, -9}, {0, -5}, 5} + foot;
}

/// Those three, and a diamond and a hexagon, whose corners find any seam.
inline Shape any_body_at(int kind, Vec2 foot) {
    if (kind == 3) return Polygon{{0, 0}, {7, -7}, {0, -14}, {-7, -7}} + foot;
    if (kind == 4) return Polygon{{0, 0}, {5, -3}, {5, -11}, {0, -14}, {-5, -11}, {-5, -3}} + foot;
    return body_at(kind, foot);
}

struct Hero {
    Shape body;
    CharacterMover mover;

    Hero(int kind, Vec2 foot) : body(any_body_at(kind, foot)) {}

    [[nodiscard]] Vec2 foot() const { return {bounds(body).center().x, bounds(body).bottom()}; }

    /// One tick with gravity. Returns how far it went.
    template <class... Solids>
    Vec2 step(float speed, const Solids&... solids) {
        const Vec2 before = foot();
        mover.velocity = {speed, std::min(mover.velocity.y + 0.4f, 8.f)};
        mover.move(body, solids...);
        return foot() - before;
    }
    template <class... Solids>
    void run(int ticks, float speed, const Solids&... solids) {
        for (int tick = 0; tick < ticks; ++tick) step(speed, solids...);
    }
};

/// Runs a test with each kind of body.
class EachBody : public ::testing::TestWithParam<int> {
protected:
    static Hero hero_at(Vec2 foot) { return {GetParam(), foot}; }
    static float half_width() { return bounds(body_at(GetParam(), {})).w / 2; }
};

}  // namespace upright::test

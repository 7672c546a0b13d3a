// The bombs that the fleet and the bosses have let go.
#pragma once

#include "invaders/rules/bunkers.hpp"
#include "invaders/rules/cannons.hpp"

namespace upright::invaders {

struct Bomb {
    BombKind kind{};
    Vec2 position;
    /// This leaves out a coil's wriggle.
    Vec2 velocity;
    Vec2 size;
    int age = 0;

    [[nodiscard]] Rect box() const { return Rect::around(position, size); }
};

/// Bombs that leave one place together. The usual one is a single bomb, straight down.
struct Salvo {
    BombKind kind{};
    Vec2 from;
    Angle direction = straight_down;
    int count = 1;
    /// The degrees from the first bomb to the last.
    float spread = 0;
    /// This multiplies the usual speed of the kind.
    float speed = 1;
};

class Bombs {
public:
    explicit Bombs(const Content& content) : content_(&content) {}

    void begin_wave(const Wave& wave) { wave_speed_ = wave.bomb_speed; }
    void launch(const Salvo& salvo);
    void move(Cannons& cannons, Bunkers& bunkers, Random& random, Events& events);

    /// Destroys the first bomb that a shot's box touches, and says whether there was one.
    bool shoot_down(Rect shot, Events& events);
    /// Makes the first bomb inside the area vanish, and says whether there was one.
    bool dissolve_one(Circle area, Events& events);
    /// Makes every bomb vanish.
    void dissolve_all(Events& events);
    /// Removes every bomb without an event.
    void clear() { bombs_.clear(); }

    [[nodiscard]] const std::vector<Bomb>& all() const { return bombs_; }

private:
    const Content* content_;
    float wave_speed_ = 1;
    std::vector<Bomb> bombs_;
};

}  // namespace upright::invaders

// The shelters, which crumble pixel by pixel.
#pragma once

#include <optional>
#include <upright/collide/mask.hpp>
#include <upright/math/random.hpp>
#include <vector>

#include "field.hpp"

namespace invaders {

struct Bunkers {
    std::vector<Mask> walls;

    /// Whole ones, evenly spaced.
    void build(int count);
    /// The middle of `box` when it first meets a bunker on its way, if it does.
    [[nodiscard]] std::optional<Vec2> contact(Rect box, Vec2 motion) const;
    /// Blows a hole with a ragged edge.
    void blast(Circle crater, Random& random);
    /// Wipes out all within the box, and gives the number of pixels.
    int crush(Rect box);
    [[nodiscard]] int pixels() const;
};

}  // namespace invaders

// The shelters, which crumble pixel by pixel.
#pragma once

#include <optional>
#include <upright/collide/mask.hpp>
#include <upright/math/random.hpp>
#include <vector>

#include "invaders/rules/events.hpp"
#include "invaders/rules/field.hpp"

namespace upright::invaders {

class Bunkers {
public:
    /// Replaces them with whole ones, evenly spaced.
    void build(int count);
    /// Blows a hole with a ragged edge.
    void blast(Circle crater, Random& random, Events& events);
    /// Wipes out all within the box, and gives the number of pixels.
    int crush(Rect box);

    /// The middle of `box` when it first meets a bunker on its way, if it does.
    [[nodiscard]] std::optional<Vec2> contact(Rect box, Vec2 motion) const;
    [[nodiscard]] const std::vector<Mask>& walls() const { return walls_; }
    [[nodiscard]] int pixels() const;

private:
    std::vector<Mask> walls_;
};

}  // namespace upright::invaders

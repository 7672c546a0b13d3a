// Many small moving bodies, with 400 square pixels for each.
#pragma once

#include <string>
#include <vector>

#include "shapes.hpp"

namespace upright::bench {

enum class Layout {
    spread,
    /// In 16 blobs.
    clustered,
    /// In 16 blobs that are far apart.
    islands,
    /// Spread, and every 100th is 20 times larger.
    uneven,
};

/// Such as "circle-spread-1k".
std::string name_of(Kind kind, Layout layout, int count);

/// Circles and rects are kept in lists of their own types, and other kinds as `Shape` values.
class World {
public:
    /// `size` is about how far across the bodies are.
    World(Kind kind, Layout layout, int count, float size = 5);

    [[nodiscard]] ShapeList bodies() const;
    /// A random place, as likely as it is to hold a body.
    [[nodiscard]] Vec2 place(Random& random) const;
    /// Moves every body.
    ShapeList step();

private:
    [[nodiscard]] Vec2 place_in(int blob, Random& random) const;

    float side_;
    std::vector<Vec2> blobs_;
    std::variant<std::vector<Shape>, std::vector<Circle>, std::vector<Rect>> bodies_;
    /// Bodies of one kind lie together in `by_kind_`, so that moving them costs few mispredicted branches.
    std::vector<int> by_kind_;
    std::vector<Vec2> velocities_;
    int frame_ = 0;
};

/// Normally distributed, near enough.
float bell(Random& random);

/// Bodies turn back after so many frames, so that a scene keeps its look.
inline constexpr int frames_per_leg = 48;

}  // namespace upright::bench

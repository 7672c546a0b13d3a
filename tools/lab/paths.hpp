// Where a scene's moving bodies go, when all set out together.
#pragma once

#include "lab/scene.hpp"

namespace upright::lab {

struct Path {
    static constexpr int ticks = 120;
    /// Each is swept against every body, so a limit keeps a scene's cost in proportion to its size.
    static constexpr std::size_t most = 64;

    int body = 0;
    /// How far it has gone at the start, and after each tick.
    std::vector<Vec2> offsets;
    /// What stopped a body that does not slide.
    Hit hit;
};

/// For the first `Path::most` bodies that have a motion; the others stand still. No body enters another: one that
/// slides goes along what it meets, and any other stops there for good.
[[nodiscard]] std::vector<Path> paths_of(const Scene& scene);

}  // namespace upright::lab

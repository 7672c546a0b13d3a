// What the Lab shows, and its file. docs/collision.md describes the format.
#pragma once

#include <upright/upright.hpp>

namespace upright::lab {

struct Body {
    Shape shape;
    Vec2 motion;
    /// It slides along what it meets, rather than stopping.
    bool slides = false;
    /// Shows where it would be after each of so many ticks.
    int steps = 0;
    /// A sheet of the Lab's art, drawn in its middle.
    std::string sprite;
    std::string label;
};

struct Scene {
    static constexpr int version = 1;
    static constexpr int max_bodies = 100'000;
    static constexpr float max_coordinate = 1e9f;

    std::string title;
    std::string note;
    std::vector<Body> bodies;
    /// The number of specks that swarm behind the bodies.
    int crowd = 0;
};

/// Throws Error, naming the shape and the cause.
[[nodiscard]] Scene read_scene(File file);
[[nodiscard]] std::string write_scene(const Scene& scene);
/// Every pair that overlaps, with its contact, as JSON.
[[nodiscard]] std::string report(const Scene& scene);

}  // namespace upright::lab

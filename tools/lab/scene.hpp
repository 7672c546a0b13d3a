// What the Lab shows, and its file. docs/collision.md describes the format.
#pragma once

#include <upright/collide.hpp>
#include <upright/data.hpp>
#include <upright/draw.hpp>
#include <upright/editor/tool.hpp>
#include <upright/kit.hpp>
#include <upright/math.hpp>

namespace upright::lab {

/// The cells of a mask or tile grid before it was first sampled anew.
struct Original {
    Mask cells;
    /// What the top and the left side of one such cell have become.
    Vec2 across;
    Vec2 down;
    /// The same cells, if some are neither clear nor whole.
    std::optional<TileGrid> shaped;
};

[[nodiscard]] inline bool has_cells(const Shape& shape) {
    return std::holds_alternative<Mask>(shape) || std::holds_alternative<TileGrid>(shape);
}

/// What a body is to a walker.
enum class Role : std::uint8_t { solid, one_way, walker };

/// Whether a CharacterMover can move it.
[[nodiscard]] bool can_walk(const Shape& shape);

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
    std::optional<Original> original;
    /// Members of its object in the file that mean nothing to the Lab. They are written back.
    std::vector<Json> unknown;
    Role role = Role::solid;
};

/// Buttons that a demonstration holds for a while.
struct Cue {
    int ticks = 0;
    Buttons buttons;
};

struct Scene {
    static constexpr int version = 1;
    static constexpr int max_bodies = 100'000;
    /// Its square is still a float.
    static constexpr float max_coordinate = 1e18f;

    std::string title;
    std::string note;
    std::vector<Body> bodies;
    /// The number of specks that swarm behind the bodies.
    int crowd = 0;
    std::vector<Json> unknown;
    /// What the walker does while nobody steers it.
    std::vector<Cue> demo;
};

/// The first body that is a walker, or -1.
[[nodiscard]] int walker_of(const Scene& scene);

/// Throws Error, naming the shape and the cause.
[[nodiscard]] Scene read_scene(File file);
[[nodiscard]] std::string write_scene(const Scene& scene);

/// One item of a scene's list of shapes.
[[nodiscard]] Body read_body(const Json& json);
[[nodiscard]] std::string write_body(const Body& body);

/// Every pair that overlaps, with its contact, as JSON.
[[nodiscard]] std::string report(const Scene& scene);

}  // namespace upright::lab

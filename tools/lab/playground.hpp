// A scene that has a walker, as it is played. Every other body with a motion goes to and fro along it.
#pragma once

#include "lab/camera.hpp"

namespace upright::lab {

class Playground {
public:
    /// The ticks that a solid takes to go and come back.
    static constexpr int period = 300;

    /// The scene must have a walker.
    explicit Playground(const Scene& scene);

    /// With no keys for a while, the walker follows the scene's demonstration.
    void step(Buttons keys);

    [[nodiscard]] int walker() const { return walker_; }
    [[nodiscard]] const CharacterMover& mover() const { return mover_; }
    /// How far a body is from its place in the scene.
    [[nodiscard]] Vec2 offset_of(int body) const;
    /// The walker, and the solids that move.
    [[nodiscard]] std::vector<int> moving_bodies() const;

    void draw_tracks(Canvas& canvas, const Camera& camera) const;
    void draw_walker(Canvas& canvas, const Camera& camera) const;
    /// What the walker touches.
    [[nodiscard]] std::string figures(const Canvas& canvas) const;

private:
    struct Solid {
        Shape shape;
        Vec2 velocity;
    };
    struct Shuttle {
        int body = 0;
        bool one_way = false;
        /// Its place among the solids or the platforms.
        std::size_t index = 0;
        Shape start;
        Vec2 motion;
        Vec2 offset;
    };

    void restart();
    void move_solids();
    [[nodiscard]] Buttons demonstration();
    void walk();

    std::vector<Solid> solids_;
    std::vector<Solid> platforms_;
    std::vector<Shuttle> shuttles_;
    std::vector<Cue> demo_;
    /// A walker that falls below this starts again.
    float bottom_ = -std::numeric_limits<float>::infinity();

    int walker_ = 0;
    Shape start_;
    Shape body_;
    CharacterMover mover_;
    Pad pad_;
    Direction facing_ = Direction::right;
    std::vector<Vec2> trail_;
    int age_ = 0;
    int ticks_crushed_ = 0;
    /// The ticks until the demonstration takes over again.
    int patience_ = 0;
};

}  // namespace upright::lab

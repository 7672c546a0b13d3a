// A scene with the library's answers about it, and how they are drawn.
#pragma once

#include "lab/scene.hpp"

namespace upright::lab {

/// From the scene to the screen.
struct Lens {
    float zoom = 1;
    Vec2 offset;

    [[nodiscard]] Vec2 operator()(Vec2 point) const { return point * zoom + offset; }
    [[nodiscard]] Shape operator()(const Shape& shape) const;
    [[nodiscard]] Vec2 back(Vec2 point) const { return (point - offset) / zoom; }
};

class Bench {
public:
    /// Where the scene is shown.
    static constexpr Rect area{0, 52, 640, 280};

    Scene scene;
    Lens lens;
    bool shows_grid = false;

    /// Brings a scene that lies elsewhere into sight.
    void open(Scene opened);
    /// Asks all the questions again, after an edit.
    void solve();
    /// Moves the crowd, and the bodies along their paths.
    void step(const Desk& desk);
    void restart() { age_ = 0; }

    /// The last body near a point of the screen, or -1.
    [[nodiscard]] int body_at(Vec2 point);
    void draw(Canvas& canvas) const;

private:
    struct Touch {
        Pair pair;
        Contact contact;
    };
    struct Path {
        int body = 0;
        /// How far it has gone after each tick.
        std::vector<Vec2> offsets;
        Hit hit;
    };

    [[nodiscard]] Path path_of(int index);
    void draw_body(Canvas& canvas, const Body& body, Vec2 offset, Color color) const;
    void draw_path(Canvas& canvas, const Path& path) const;
    void draw_circle_measure(Canvas& canvas) const;
    void draw_crowd(Canvas& canvas) const;

    PairFinder finder_;
    BodyIndex index_;
    std::vector<Touch> touches_;
    std::vector<char> touched_;
    std::vector<Path> paths_;
    std::vector<Rect> cells_;
    int age_ = 0;

    PairFinder crowd_finder_;
    std::vector<Circle> specks_;
    std::vector<Vec2> velocities_;
    std::span<const Pair> speck_pairs_;
    double crowd_seconds_ = 0;
};

void draw_arrow(Canvas& canvas, Vec2 from, Vec2 to, Color color);

}  // namespace upright::lab

// The specks that swarm behind a scene's bodies, to show the broad phase at work.
#pragma once

#include "lab/camera.hpp"

namespace upright::lab {

class Crowd {
public:
    Crowd() = default;
    Crowd(int count, Rect area);

    void step(const ToolContext& context);

    [[nodiscard]] std::span<const Circle> specks() const { return specks_; }
    /// How many there are, how many overlap, and how long it took to find out.
    [[nodiscard]] std::string figures(const Canvas& canvas) const;
    /// Those in `window`, which is on the screen.
    void draw(Canvas& canvas, const Camera& camera, Rect window) const;

private:
    Rect area_;
    std::vector<Circle> specks_;
    std::vector<Vec2> velocities_;
    PairFinder finder_;
    std::vector<Pair> pairs_;
    double seconds_ = 0;
};

}  // namespace upright::lab

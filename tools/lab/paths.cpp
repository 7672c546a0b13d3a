#include "lab/paths.hpp"

namespace upright::lab {
namespace {

/// Times are parts of the whole run, from 0 to 1.
class Traffic {
public:
    explicit Traffic(const Scene& scene) : bodies_(scene.bodies) {
        for (int index = 0; index < std::ssize(bodies_); ++index) {
            const Body& body = bodies_[index];
            const bool moves = body.motion != Vec2() && paths_.size() < Path::most;
            if (moves) {
                places_.push_back(body.shape);
                paths_.push_back({index, {Vec2()}});
            } else {
                standing_.push_back(body.shape);
            }
        }
        wall_hits_.resize(paths_.size());
        for (int mover = 0; mover < count(); ++mover) {
            if (!body(mover).slides) wall_hits_[mover] = first_wall(body(mover));
        }
    }

    std::vector<Path> run() && {
        for (int tick = 1; tick <= Path::ticks; ++tick) {
            for (Path& path : paths_) path.offsets.push_back(path.offsets.back());
            // Sliders go first: one that is held up loses a tick, but any other body would stop for good.
            slide();
            const float until = static_cast<float>(tick) / Path::ticks;
            while (now_ < until) roll_to_next_hit(until);
        }
        return std::move(paths_);
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(paths_.size()); }
    [[nodiscard]] const Body& body(int mover) const { return bodies_[paths_[mover].body]; }
    [[nodiscard]] bool rolls(int mover) const { return !body(mover).slides && !paths_[mover].hit; }
    [[nodiscard]] Vec2 velocity(int mover) const { return rolls(mover) ? body(mover).motion : Vec2(); }

    [[nodiscard]] Hit first_wall(const Body& body) const {
        Hit first;
        for (const Shape& wall : standing_) {
            const Hit hit = sweep(body.shape, body.motion, wall);
            if (hit.time < first.time) first = hit;
        }
        return first;
    }

    void slide() {
        for (int mover = 0; mover < count(); ++mover) {
            if (!body(mover).slides) continue;
            const Vec2 step = body(mover).motion / Path::ticks;
            paths_[mover].offsets.back() += move_and_slide(places_[mover], step, standing_, places_).moved;
        }
    }

    /// What each would hit, if all kept on as they go now.
    [[nodiscard]] std::vector<Hit> next_hits(float until) const {
        std::vector<Hit> hits = wall_hits_;
        const float span = until - now_;
        for (int a = 0; a < count(); ++a) {
            for (int b = a + 1; b < count(); ++b) {
                if (!rolls(a) && !rolls(b)) continue;
                // Asked once for both, so that rounding cannot stop one without the other.
                const Hit hit = sweep(places_[a], velocity(a) * span, places_[b], velocity(b) * span);
                if (!hit) continue;
                const float time = std::min(now_ + hit.time * span, std::nextafter(until, 0.f));
                if (time < hits[a].time) hits[a] = {hit.normal, time, hit.inside};
                if (time < hits[b].time) hits[b] = {-hit.normal, time, hit.inside};
            }
        }
        return hits;
    }

    /// A body that stops is in the way of others from then on, so hits are taken in order of time.
    void roll_to_next_hit(float until) {
        const std::vector<Hit> hits = next_hits(until);
        now_ = until;
        for (int mover = 0; mover < count(); ++mover) {
            if (rolls(mover)) now_ = std::min(now_, hits[mover].time);
        }
        for (int mover = 0; mover < count(); ++mover) {
            if (!rolls(mover)) continue;
            Path& path = paths_[mover];
            path.offsets.back() = body(mover).motion * now_;
            places_[mover] = translated(body(mover).shape, path.offsets.back());
            if (hits[mover].time <= now_) path.hit = hits[mover];
        }
    }

    std::span<const Body> bodies_;
    std::vector<Shape> standing_;
    // These three have an item for each mover.
    std::vector<Path> paths_;
    std::vector<Shape> places_;
    std::vector<Hit> wall_hits_;
    float now_ = 0;
};

}  // namespace

std::vector<Path> paths_of(const Scene& scene) {
    if (std::ranges::all_of(scene.bodies, [](const Body& body) { return body.motion == Vec2(); })) return {};
    return Traffic(scene).run();
}

}  // namespace upright::lab

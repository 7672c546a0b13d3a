// Holds running patterns and the bullets that they fire, as one copyable value to keep in a game:
//
//     gun = bullets.start(pattern, {.position = boss, .rank = 0.3});
//     bullets.step(ship, tick.random());
//     for (const Bullet& bullet : bullets.all()) ...
//
// A bullet appears where it was fired, and first moves and acts on the next tick. A pattern that passes a limit makes
// `step` throw an Error that names its line, after removing every bullet and emitter.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <upright/math/angle.hpp>
#include <upright/math/random.hpp>
#include <upright/pattern/pattern.hpp>

namespace upright {

namespace bulletml {
class Field;
}

class Bullet {
public:
    Vec2 position;
    /// The last tick's move, so its path ran from `position - velocity`. Change it through `Bullets::bounce`.
    Vec2 velocity;
    /// Says which picture it has. `Pattern::with_looks` chooses the numbers.
    std::uint16_t look = 0;
    /// This starts at 0 and is for the game's own use, such as noting that it was grazed or how often it has bounced.
    std::uint16_t marks = 0;

private:
    friend class Bullets;
    friend class bulletml::Field;
    static constexpr int never = std::numeric_limits<int>::max();
    static constexpr int cancelled = -1;
    static constexpr int no_script = -1;

    int born_ = 0;
    /// The next tick on which it needs more than moving.
    int due_ = never;
    int script_ = no_script;
};

struct BulletLimits {
    /// Bullets that leave this are removed.
    Rect area{-1e6f, -1e6f, 2e6f, 2e6f};
    int max_bullets = 250'000;
    /// The number of elements and arithmetic operations that all patterns together may run in one tick.
    int max_steps = 5'000'000;
};

struct EmitterOptions {
    Vec2 position;
    /// BulletML's `$rank`: the difficulty, from 0 to 1.
    double rank = 0.5;
    /// The pixels a tick that a speed of 1 stands for.
    float speed_scale = 1;
    /// Swaps left and right.
    bool mirrored = false;
    /// The emitter's own motion, which `relative` values start from.
    Angle direction{90};
    float speed = 0;
};

/// Names a started pattern. The default names none, and one that has ended is ignored.
enum class EmitterId : int {};

class Bullets {
public:
    /// How deep references and repeats may nest. A reference at the very end of an action does not count.
    static constexpr int max_depth = 1000;

    explicit Bullets(const BulletLimits& limits = {});
    Bullets(const Bullets& other);
    Bullets(Bullets&& other) noexcept;
    /// Reuses this one's memory, which makes looking ahead cheap.
    Bullets& operator=(const Bullets& other);
    Bullets& operator=(Bullets&& other) noexcept;
    ~Bullets();

    /// Runs every action whose label starts with "top", from the next `step` on.
    EmitterId start(const Pattern& pattern, const EmitterOptions& options = {});
    /// Moves an emitter, to keep it on a moving enemy.
    void move(EmitterId emitter, Vec2 position);
    /// Stops an emitter. The bullets that it has fired fly on.
    void stop(EmitterId emitter);
    /// The emitter's position, or nothing once it has ended. A pattern may move its own emitter.
    [[nodiscard]] std::optional<Vec2> position(EmitterId emitter) const;
    [[nodiscard]] bool running(EmitterId emitter) const { return position(emitter).has_value(); }

    /// Runs one tick. Each shot aims at the target nearest to it, or straight down if there is none.
    void step(std::span<const Vec2> targets, Random& random);
    void step(Vec2 target, Random& random) { step({&target, 1}, random); }

    /// All bullets, with the oldest first.
    [[nodiscard]] std::span<Bullet> all();
    [[nodiscard]] std::span<const Bullet> all() const;
    /// The ticks since it was fired, which is 0 on that tick.
    [[nodiscard]] int age(const Bullet& bullet) const;
    /// The way that it flies, or that it faces while a script holds it still.
    [[nodiscard]] Angle direction(const Bullet& bullet) const;
    /// How many bullets have been made.
    [[nodiscard]] std::int64_t fired() const;

    /// Reflects one of `all()`, and any turn or acceleration under way, off a wall with that unit normal.
    void bounce(Bullet& bullet, Vec2 normal);

    /// Removes the bullets for which `doomed(bullet)` is true.
    template <class Test>
    void cancel_if(Test doomed) {
        bool any = false;
        for (Bullet& bullet : all()) {
            if (!doomed(bullet)) continue;
            bullet.due_ = Bullet::cancelled;
            any = true;
        }
        if (any) remove_cancelled();
    }
    /// Removes every bullet and emitter.
    void clear();

private:
    void remove_cancelled();

    std::unique_ptr<bulletml::Field> field_;
};

}  // namespace upright

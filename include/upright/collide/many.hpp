// Tests many bodies at once, with nothing to tune. A body is known by its index in the list that you pass:
//
//     for (const Pair pair : finder.pairs({bullets, &Bullet::body}, {enemies, &Enemy::body})) ...
//
// Results are exact (whole shapes are tested, not only their bounds), sorted, and depend on the arguments alone. Each
// stays valid until the next call on the same object. These objects keep their memory, so a steady frame allocates
// nothing, and they can be members of a game's state.
#pragma once

#include <cstdint>
#include <upright/collide/sweep.hpp>
#include <vector>

namespace upright {

struct Pair {
    int a = 0;
    int b = 0;

    friend constexpr auto operator<=>(Pair, Pair) = default;
};

/// Two bodies meet only if each one's `meets` has the bit of the other's layer.
struct Filter {
    static constexpr int layers = 32;
    static constexpr std::uint32_t all = 0xffff'ffff;

    /// The body's own layer, from 0 to 31.
    int layer = 0;
    std::uint32_t meets = all;

    /// The mask of these layers: `Filter{shots, Filter::of(enemies, walls)}`.
    template <class... Layers>
    [[nodiscard]] static constexpr std::uint32_t of(Layers... layer) {
        return (0U | ... | (1U << static_cast<int>(layer)));
    }
    friend constexpr bool operator==(Filter, Filter) = default;
};

namespace detail {

/// Working memory, made on first use. A copy starts without any, and so costs nothing.
template <class Memory>
class Scratch {
public:
    /// For an owner that keeps something in it. Assignment clears this.
    bool up_to_date = false;

    Scratch() = default;
    Scratch(const Scratch& /*other*/) noexcept {}
    Scratch& operator=(const Scratch& other) noexcept {
        up_to_date = up_to_date && this == &other;
        return *this;
    }

    Memory& get() {
        if (!memory_) memory_ = std::make_shared<Memory>();
        return *memory_;
    }
    friend bool operator==(const Scratch& /*a*/, const Scratch& /*b*/) { return true; }

private:
    // Never shared; unlike unique_ptr, this can be destroyed where Memory is only declared.
    std::shared_ptr<Memory> memory_;
};

}  // namespace detail

class PairFinder {
public:
    /// If more pairs than this have overlapping bounds, Error is thrown. That takes 5,793 bodies on one spot.
    static constexpr int max_pairs = 1 << 24;

    /// Finds every two bodies that overlap, with a < b. `filters` is empty, or has one for each body.
    [[nodiscard]] std::span<const Pair> pairs(ShapeList bodies, std::span<const Filter> filters = {});
    /// Finds every body `a` of the first group and `b` of the second that overlap.
    [[nodiscard]] std::span<const Pair> pairs(ShapeList first, ShapeList second);

    friend bool operator==(const PairFinder&, const PairFinder&) = default;

private:
    struct Memory;
    detail::Scratch<Memory> memory_;
};

struct BodyHit : Hit {
    /// The index of the body, or -1 when nothing is hit. If several are hit at the same moment, it is the lowest.
    int body = -1;
};

/// A copy of some bodies, arranged for many region and ray queries. `layers` is a mask, as from `Filter::of`.
class BodyIndex {
public:
    /// Replaces all bodies. `filters` is empty, or has one for each body.
    void assign(ShapeList bodies, std::span<const Filter> filters = {});

    /// Finds the bodies that a shape or point overlaps.
    [[nodiscard]] std::span<const int> overlapping(ShapeView region, std::uint32_t layers = Filter::all);
    /// Finds the first body that a ray meets.
    [[nodiscard]] BodyHit raycast(Vec2 from, Vec2 to, std::uint32_t layers = Filter::all);
    /// Finds the first body that a moving shape meets.
    [[nodiscard]] BodyHit sweep(ShapeView mover, Vec2 motion, std::uint32_t layers = Filter::all);

    /// Calls `visit` with each cell of PairFinder's grid that would hold a body, to show the broad phase at work. Up
    /// to 32 bodies share one cell, which is given as the rectangle around them.
    void for_each_cell(FunctionRef<void(Rect)> visit);

private:
    struct Memory;
    Memory& prepared();
    [[nodiscard]] ShapeList bodies() const;

    // Only one of these three has any. A list of the commonest kinds is copied and searched in their own small form.
    std::vector<Shape> shapes_;
    std::vector<Rect> rects_;
    std::vector<Circle> circles_;
    std::vector<Filter> filters_;
    detail::Scratch<Memory> memory_;
};

/// Tells which bodies have entered or left which areas since the last update. In each Pair, `a` is the area and `b` the
/// body. Keep each body at its index; to remove one, make its shape empty.
class Triggers {
public:
    void update(ShapeList areas, ShapeList bodies);

    [[nodiscard]] std::span<const Pair> entered() const { return entered_; }
    [[nodiscard]] std::span<const Pair> left() const { return left_; }
    [[nodiscard]] std::span<const Pair> inside() const { return inside_; }

    friend bool operator==(const Triggers&, const Triggers&) = default;

private:
    PairFinder finder_;
    std::vector<Pair> inside_;
    std::vector<Pair> entered_;
    std::vector<Pair> left_;
};

}  // namespace upright

// Random numbers that are the same on every system, which those of <random> are not.
// Draw only one number in each statement, because C++ leaves the order of two draws in one argument list to the
// compiler.
#pragma once

#include <cstdint>
#include <iterator>
#include <type_traits>
#include <upright/math/rect.hpp>
#include <utility>

namespace upright {

/// Scrambles 64 bits, so that near inputs give unrelated outputs (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : state_(scramble(seed)) {}

    /// Draws 32 random bits.
    constexpr std::uint32_t bits() { return static_cast<std::uint32_t>(scramble(state_ += 0x9e3779b97f4a7c15) >> 32); }

    /// Draws a number from 0 to count - 1. It gives 0 when there is nothing to choose from.
    constexpr int below(int count) { return between(0, count > 0 ? count - 1 : 0); }
    /// Draws a whole number from low to high, both included.
    constexpr int between(int low, int high) {
        const auto count = static_cast<std::uint64_t>(high < low ? 1 : std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>((bits() * count) >> 32));
    }
    /// Draws a number from 0 up to, but not including, 1.
    constexpr float unit() { return static_cast<float>(bits() >> 8) * 0x1p-24f; }
    /// Draws any number from low to high.
    constexpr float between(float low, float high) { return mix(low, high, unit()); }
    /// Takes numbers of any other types. The result is whole only if both ends are, so `between(0, 2.5f)` is a float.
    template <Number Low, Number High>
    constexpr auto between(Low low, High high) {
        using Result = std::conditional_t<std::is_integral_v<Low> && std::is_integral_v<High>, int, float>;
        return between(static_cast<Result>(low), static_cast<Result>(high));
    }
    /// Is true with that probability, from 0 to 1.
    constexpr bool chance(float probability) { return unit() < probability; }
    /// Is true once in `count` times, on average.
    constexpr bool one_in(int count) { return below(count) == 0; }

    /// Draws a point in the area.
    constexpr Vec2 inside(Rect area) {
        const float x = between(area.x, area.right());
        return {x, between(area.y, area.bottom())};
    }

    /// Picks one of the items, of which there must be at least one.
    template <class Items>
    constexpr auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    /// Puts the items in a random order.
    template <class Items>
    constexpr void shuffle(Items& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }
    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint64_t state_;
};

}  // namespace upright

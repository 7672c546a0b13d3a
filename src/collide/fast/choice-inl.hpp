// Finds the best of many directions. Each has a numbered slot, and the numbers do not depend on the width of a vector,
// so ties are broken alike on every processor.
#if defined(UPRIGHT_CHOICE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_CHOICE_INL
#undef UPRIGHT_CHOICE_INL
#else
#define UPRIGHT_CHOICE_INL
#endif

#include <algorithm>
#include <bit>
#include <cmath>

#include "collide/fast/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {

/// A direction for each lane, and the gap or the time that belongs to it.
template <class F>
struct Ways {
    Vecs<F> normal;
    F value;
};

/// Keeps the greatest value in each lane.
template <class F>
struct Greatest {
    F values;

    UPRIGHT_INLINE void add(int slot, F value) { values = slot == 0 ? value : Max(values, value); }
    UPRIGHT_INLINE void add(int slot, const Ways<F>& ways) { add(slot, ways.value); }
};

/// The two lowest slots that pass a test. The number of slots stands for none.
struct Passing {
    int first = 0;
    int second = 0;
};

/// `bits_at(slot)` gives a bit for each lane of one vector. The bits of 64 slots are gathered without a branch.
template <class F, class Bits>
UPRIGHT_INLINE Passing passing(int slots, Bits bits_at) {
    constexpr int word = 64;
    Passing found{slots, slots};
    for (int start = (slots - 1) & -word; start >= 0; start -= word) {
        std::uint64_t bits = 0;
        for (int place = 0; place < std::min(word, slots - start); place += lanes_in<F>)
            bits |= std::uint64_t{bits_at(start + place)} << place;
        if (HWY_UNLIKELY(bits == 0)) continue;
        const std::uint64_t rest = bits & (bits - 1);
        found = {start + std::countr_zero(bits), rest != 0 ? start + std::countr_zero(rest) : found.first};
    }
    return found;
}

/// Keeps every direction, to look up the one with the greatest value.
template <class F, int MostSlots>
class Choice {
public:
    UPRIGHT_INLINE void add(int slot, const Ways<F>& ways) {
        greatest_.add(slot, ways);
        StoreU(ways.normal.x, hn::DFromV<F>(), x_ + slot);
        StoreU(ways.normal.y, hn::DFromV<F>(), y_ + slot);
        values_[slot / lanes_in<F>] = ways.value;
    }

    /// The first of the greatest, in every lane. Values within `slack` of the greatest count as equal to it.
    [[nodiscard]] UPRIGHT_INLINE Ways<F> best(int slots, F slack = all<F>(0.f)) {
        const F top = greatest(greatest_.values);
        const F bar = top - slack;
        winners_ =
            passing<F>(slots, [&](int slot) HWY_ATTR { return bits_reaching(values_[slot / lanes_in<F>], bar); });
        // With a NaN there may be no winner, and then the last slot does as well as any.
        const int slot = std::min(winners_.first, slots - 1);
        return {{all<F>(x_[slot]), all<F>(y_[slot])}, top};
    }
    /// Whether the best one has an equal with another direction.
    [[nodiscard]] UPRIGHT_INLINE bool is_tied(int slots) const {
        const auto [one, other] = winners_;
        constexpr float same_direction = 0x1p-21f;
        return HWY_UNLIKELY(other < slots) &&
               std::abs(x_[one] - x_[other]) + std::abs(y_[one] - y_[other]) > same_direction;
    }

private:
    Greatest<F> greatest_{};
    Passing winners_;
    // A load waits long for a store that crossed from one cache line into the next.
    alignas(F) float x_[MostSlots];
    alignas(F) float y_[MostSlots];
    F values_[MostSlots / lanes_in<F>];
};

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

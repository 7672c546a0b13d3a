// Finds the best of many directions. Each has a numbered slot, and the numbers do not depend on the width of a vector,
// so ties are broken alike on every processor.
#if defined(UPRIGHT_CHOICE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_CHOICE_INL
#undef UPRIGHT_CHOICE_INL
#else
#define UPRIGHT_CHOICE_INL
#endif

#include <bit>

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

    /// The first of the greatest, in every lane.
    [[nodiscard]] UPRIGHT_INLINE Ways<F> best(int slots) {
        const F top = greatest(greatest_.values);
        for (int slot = 0; slot < slots; slot += lanes_in<F>)
            winners_ |= std::uint64_t{bits_equal(values_[slot / lanes_in<F>], top)} << slot;
        // With a NaN there may be no winner, and then the last slot does as well as any.
        const std::uint64_t last = std::uint64_t{1} << (slots - 1);
        const int slot = std::countr_zero(winners_ | last);
        winners_ &= last | (last - 1);
        return {{all<F>(x_[slot]), all<F>(y_[slot])}, top};
    }
    /// Whether the best one has an equal with another direction.
    [[nodiscard]] UPRIGHT_INLINE bool is_tied() const {
        const std::uint64_t others = winners_ & (winners_ - 1);
        if (HWY_LIKELY(others == 0)) return false;
        const int one = std::countr_zero(winners_);
        const int other = std::countr_zero(others);
        return x_[one] != x_[other] || y_[one] != y_[other];
    }

private:
    Greatest<F> greatest_{};
    std::uint64_t winners_ = 0;
    // A load waits long for a store that crossed from one cache line into the next.
    alignas(F) float x_[MostSlots];
    alignas(F) float y_[MostSlots];
    F values_[MostSlots / lanes_in<F>];
};

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

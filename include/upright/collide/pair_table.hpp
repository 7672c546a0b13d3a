// For the library's own use. A question about two shapes goes straight to code that was compiled for their two kinds
// and for this processor.
#pragma once

#include <atomic>
#include <upright/collide/shape.hpp>

namespace upright::detail {

template <class Function>
using PairTable = std::array<std::array<Function*, ShapeKinds::count>, ShapeKinds::count>;

/// It starts at a table whose functions choose the true one, so that it works even before `main`.
template <class Function>
struct ChosenTable {
    std::atomic<const PairTable<Function>*> table;

    [[nodiscard]] Function* of(ShapeView a, ShapeView b) const {
        return (*table.load(std::memory_order_relaxed))[a.kind()][b.kind()];
    }
};

}  // namespace upright::detail

#include "draw/kernels.hpp"

namespace upright {

Kernels best_kernels() {
    Kernels table{};
    choose_block_kernels(table);
    choose_shape_kernels(table);
    choose_scale_kernels(table);
    return table;
}

void prepare_kernels() { [[maybe_unused]] static const Kernels& chosen = kernels() = best_kernels(); }

}  // namespace upright

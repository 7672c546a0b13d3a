// Counts calls of operator new. Include it in one source file of a test program.
#pragma once

#include <cstdlib>
#include <new>

namespace upright::testing {

inline thread_local int allocations = 0;

template <class Work>
int allocations_in(Work work) {
    const int before = allocations;
    work();
    return allocations - before;
}

}  // namespace upright::testing

// AddressSanitizer has its own, and would see these as mismatched.
#ifndef __SANITIZE_ADDRESS__
// NOLINTBEGIN(misc-definitions-in-headers)
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++upright::testing::allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(misc-definitions-in-headers)
#endif

#include "replay/heap.hpp"

#include <cstdint>
#include <cstdlib>

#if defined(__EMSCRIPTEN__)
#include <malloc.h>
#include <unistd.h>
#elif defined(__GLIBC__)
#include <malloc.h>
// A sanitizer brings its own allocator, also to a library that was built without it.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace upright {

#if defined(__EMSCRIPTEN__)

std::size_t heap_in_use() { return static_cast<unsigned>(mallinfo().uordblks); }
std::size_t heap_size() { return reinterpret_cast<std::uintptr_t>(sbrk(0)); }

#elif defined(__GLIBC__)

std::size_t heap_in_use() {
    if (__sanitizer_get_current_allocated_bytes != nullptr) return __sanitizer_get_current_allocated_bytes();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
std::size_t heap_size() { return heap_in_use(); }

#else

std::size_t heap_in_use() { return 0; }
std::size_t heap_size() { return 0; }

#endif

}  // namespace upright

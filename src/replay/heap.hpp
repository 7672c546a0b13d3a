// Asks the memory allocator how much is in use. That is the only way to learn what a copy of a game takes, short of
// asking the game. Where the allocator cannot say, both give 0.
#pragma once

#include <cstddef>

namespace upright {

/// In a browser this walks the whole heap, so it is for occasional use.
[[nodiscard]] std::size_t heap_in_use();
/// A quick figure that grows when the program needs more memory than it has had.
[[nodiscard]] std::size_t heap_size();

}  // namespace upright

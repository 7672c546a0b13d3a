#pragma once

#include <span>
#include <string_view>

namespace upright {

/// A view of a file's contents, with the name that messages give it. Readers take this, and never touch the disk.
struct File {
    std::string_view name;
    std::string_view bytes;
    /// Whether it comes from a replay or a save. It was played once, so `lines_of` takes it in any encoding.
    bool recorded = false;
};

/// A folder of assets, named by their paths inside it: "levels/01.txt".
using Files = std::span<const File>;

}  // namespace upright

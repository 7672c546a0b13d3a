#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace upright {

/// What a reader may ask of the platform. Each function throws Error, and is empty where the platform lacks it.
struct FileLoader {
    /// Reads a file that is named by a path from the folder of the one being read.
    std::function<std::string(std::string_view path)> read;
    /// Unpacks at most `size` bytes. The library for it is too large for the page.
    std::function<std::string(std::string_view packed, std::size_t size)> unpack_zstd;
};

}  // namespace upright

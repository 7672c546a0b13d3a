// Turns a series of pictures into indexed ones, each holding only what has changed.
#pragma once

#include <cstdint>
#include <upright/draw/present.hpp>
#include <vector>

namespace upright {

struct IndexedPicture {
    /// The index of a pixel that stays as it was.
    static constexpr std::uint8_t unchanged = 0;

    /// Red, green and blue for each index.
    std::vector<std::uint8_t> palette;
    std::vector<std::uint8_t> indices;
};

class Indexer {
public:
    /// Every picture has the same size, and no gap between its rows.
    [[nodiscard]] IndexedPicture next(Pixels picture);

private:
    /// What a viewer sees after the pictures so far.
    std::vector<std::uint32_t> shown_;
};

}  // namespace upright

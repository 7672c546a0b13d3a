// The readers of the two kinds of text file. Both throw Error, naming the line and column.
#pragma once

#include <upright/data/file.hpp>

#include "sound/score.hpp"

namespace upright::sound {

struct NamedScore {
    std::string name;
    Score score;
};

/// A `.sounds` file.
[[nodiscard]] std::vector<NamedScore> read_effects(File file);
/// A `.song` file.
[[nodiscard]] Score read_song(File file);

}  // namespace upright::sound

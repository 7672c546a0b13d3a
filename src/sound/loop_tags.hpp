// The loop points that a recording's tags give, such as "LOOPSTART=44100" and "LOOP_END=1:02.5".
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <upright/data/file.hpp>
#include <vector>

#include "sound/note_list.hpp"

namespace upright::sound {

/// Each tag reads NAME=VALUE. Gives the whole recording if they set no loop, and adds a note for each loop tag that it
/// cannot use.
[[nodiscard]] LoopPoints loop_in_tags(File file, std::span<const std::string> tags, const Recording& recording,
                                      std::vector<std::string>& notes);

/// The nearest loop that lies within the recording. If that is not the one asked for, a note says so, and names
/// `place`.
[[nodiscard]] LoopPoints fitted_loop(File file, std::string_view place, std::int64_t start, std::int64_t end,
                                     int frames, std::vector<std::string>& notes);

}  // namespace upright::sound

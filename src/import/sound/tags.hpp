// The free tags of a recording, each as NAME=VALUE. libsndfile gives only the few that it knows, such as the title.
// Damaged tags end the list, and are no fault.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace upright::sound {

using Tags = std::vector<std::string>;

/// From a list of comments as Vorbis, Opus and FLAC have it, which begins with the encoder's name.
void add_comments(std::string_view block, Tags& tags);
void add_flac_tags(std::string_view file, Tags& tags);
/// From the ID3 tags at the start of `bytes`, if there are any. Gives their size.
std::size_t add_id3_tags(std::string_view bytes, Tags& tags);

}  // namespace upright::sound

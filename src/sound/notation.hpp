// The readers of the two kinds of text file. They throw Error, naming the line and column.
#pragma once

#include <upright/data/file.hpp>

#include "sound/note_list.hpp"

namespace upright::sound {

struct NamedEffect {
    std::string name;
    NoteList note_list;
};

/// A `.sounds` file.
[[nodiscard]] std::vector<NamedEffect> read_effects(File file);
/// The names in a `.sounds` file, as far as they can be made out in a faulty one. It does not throw.
[[nodiscard]] std::vector<std::string> effect_names(File file);
/// A `.song` file.
[[nodiscard]] NoteList read_song(File file);

}  // namespace upright::sound

// Finds what a later Tiled, or another tool, has put in a file and the importer does not know.
#pragma once

#include "import/tiled/notes.hpp"

namespace upright::tiled {

/// Notes each kind of attribute and element below a map, tileset or template that is not in Tiled 1.12.
void note_unknown_parts(Element root, Notes& notes);

}  // namespace upright::tiled

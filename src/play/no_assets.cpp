#include <upright/play/assets.hpp>

namespace upright {

// Alone in its file, so that the linker leaves it out of a program that has embedded assets.
Files program_assets() { return {}; }

}  // namespace upright

#include "platform/sdl/window.hpp"

namespace upright {
#ifndef HAS_sdl
void show_window(const Cabinet& /*cabinet*/, Launch /*launch*/) { throw Error("this build has no window"); }
#endif
}  // namespace upright

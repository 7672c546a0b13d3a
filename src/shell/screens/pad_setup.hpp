// Maps a pad with an unknown layout, one part at a time. It can be completed with that pad alone.
#pragma once

#include "shell/context.hpp"

namespace upright::shell {

[[nodiscard]] std::unique_ptr<Screen> pad_setup_screen(Context& context, const event::RawPad& pad);

}  // namespace upright::shell

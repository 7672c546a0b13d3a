// The screens with which the shell begins.
#pragma once

#include <upright/shell/shell.hpp>

#include "shell/context.hpp"

namespace upright::shell {

/// It may move things out of `launch`. The event of a `launch::Open` is left to the caller.
void open_first_screens(Context& context, Launch& launch);

}  // namespace upright::shell

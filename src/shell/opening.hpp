// What happens to a file or a link that the user brings.
#pragma once

#include "shell/context.hpp"

namespace upright::shell {

/// Throws Error for a file that the cabinet has no use for.
void open_file(Context& context, const event::FileOpened& opened);
/// Throws Error for text that is none of our links.
void open_link(Context& context, std::string_view text);

}  // namespace upright::shell

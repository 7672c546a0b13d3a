// The blanks of a text, such as `{}` and `{1:03}`, which fmt fills in.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <string_view>

namespace upright {

/// Gives nothing if the pattern is faulty, or does not fit the arguments.
[[nodiscard]] std::optional<std::string> filled_in(std::string_view pattern, fmt::format_args arguments);

/// The number of arguments that the blanks need. It gives nothing if fmt could not fill them in.
[[nodiscard]] std::optional<std::size_t> arguments_needed(std::string_view pattern);

}  // namespace upright

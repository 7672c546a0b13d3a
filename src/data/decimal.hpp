// Reads numbers such as "-1.5e3", whatever the locale.
#pragma once

#include <optional>
#include <string_view>

namespace upright {

// These give nothing unless the whole text is a number in digits.
[[nodiscard]] std::optional<float> parse_float(std::string_view text);
[[nodiscard]] std::optional<double> parse_double(std::string_view text);

}  // namespace upright

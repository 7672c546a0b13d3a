#include "import/tiled/values.hpp"

#include <fmt/core.h>

#include <upright/data/text.hpp>

namespace upright::tiled {

Color read_color(Element element, const char* attribute, Color fallback) {
    const std::string_view text = element.text(attribute);
    if (text.empty()) return fallback;
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    const std::optional<std::int64_t> value = parse_whole(digits, 16);
    if (!value || *value < 0 || (digits.size() != 6 && digits.size() != 8)) {
        element.fail(fmt::format("{} is {}, but must be #RRGGBB or #AARRGGBB", attribute, in_quotes(text)));
    }
    Color color = rgb(static_cast<std::uint32_t>(*value & 0xffffff));
    if (digits.size() == 8) color.a = static_cast<std::uint8_t>(*value >> 24);
    return color;
}

int read_choice(Element element, const char* attribute, std::span<const std::string_view> choices) {
    const std::string_view text = element.text(attribute, *choices.begin());
    const int index = find_name(trimmed(text), choices);
    if (index < 0) element.fail(unknown_name(attribute, text, choices));
    return index;
}

}  // namespace upright::tiled

#include "data/decimal.hpp"

#include <clocale>
#include <cstdlib>
#include <string>

namespace upright {
namespace {

// Emscripten has no from_chars for floats, and a stream would add 30 kB to the page. C's functions want the locale's
// decimal point, and also take words such as "inf".
template <class T>
std::optional<T> parse(std::string_view text, T (*convert)(const char*, char**)) {
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    std::string digits(text);
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.replace(point, 1, std::localeconv()->decimal_point);
    }
    char* stop = nullptr;
    const T value = convert(digits.c_str(), &stop);
    return *stop == '\0' ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<float> parse_float(std::string_view text) { return parse<float>(text, std::strtof); }
std::optional<double> parse_double(std::string_view text) { return parse<double>(text, std::strtod); }

}  // namespace upright

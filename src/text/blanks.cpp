#include "text/blanks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace upright {
namespace {

/// A translation that asks for more, with a width such as {:999999999}, counts as faulty.
constexpr std::size_t longest_padding = 999;

bool asks_for_huge_padding(std::string_view pattern) {
    bool in_field = false;
    std::size_t number = 0;
    for (const char letter : pattern) {
        if (letter == '{' || letter == '}') in_field = letter == '{';
        number = in_field && letter >= '0' && letter <= '9' ? number * 10 + (letter - '0') : 0;
        if (number > longest_padding) return true;
    }
    return false;
}

}  // namespace

std::optional<std::string> filled_in(std::string_view pattern, fmt::format_args arguments) {
    if (asks_for_huge_padding(pattern)) return std::nullopt;
    try {
        return fmt::vformat(pattern, arguments);
    } catch (const fmt::format_error&) {
        return std::nullopt;
    }
}

std::optional<std::size_t> arguments_needed(std::string_view pattern) {
    std::size_t in_order = 0;
    std::size_t by_number = 0;
    for (std::size_t at = pattern.find_first_of("{}"); at < pattern.size(); at = pattern.find_first_of("{}", at + 1)) {
        if (at + 1 < pattern.size() && pattern[at + 1] == pattern[at]) {
            ++at;
            continue;
        }
        const std::size_t end = pattern.find('}', at);
        if (end == at || end == std::string_view::npos) return std::nullopt;
        const std::string_view blank = pattern.substr(at + 1, end - at - 1);
        const std::string_view name = blank.substr(0, blank.find(':'));
        at = end;
        if (name.empty()) {
            ++in_order;
            continue;
        }
        unsigned char index = 0;
        const auto [stop, fault] = std::from_chars(name.data(), name.data() + name.size(), index);
        if (fault != std::errc{} || stop != name.data() + name.size()) return std::nullopt;
        by_number = std::max<std::size_t>(by_number, index + 1);
    }
    if (in_order > 0 && by_number > 0) return std::nullopt;
    return std::max(in_order, by_number);
}

}  // namespace upright

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <upright/data/text.hpp>
#include <upright/data/utf8.hpp>

#include "data/decimal.hpp"

namespace upright {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::size_t most_lines = 1'000'000;
constexpr std::size_t longest_line = 100'000;
constexpr std::size_t most_text_bytes = std::size_t{16} << 20;
constexpr std::size_t longest_quote = 60;
constexpr std::size_t most_choices_listed = 40;

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

bool same_letters(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](char x, char y) { return lower(x) == lower(y); });
}

bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[i]) ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({replaced, row[i] + 1, row[i + 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

void SourceText::fail(std::string_view cause) const {
    throw Error(fmt::format("{}:{}:{}: {}", file, line, column, cause));
}

SourceText SourceText::part(std::size_t from, std::size_t count) const {
    from = std::min(from, text.size());
    const auto skipped = std::count_if(text.begin(), text.begin() + from, starts_character);
    return {text.substr(from, count), file, line, column + static_cast<int>(skipped)};
}

std::vector<SourceText> SourceText::words() const {
    std::vector<SourceText> found;
    SourceText rest = part(text.find_first_not_of(blanks));
    while (!rest.text.empty() && rest.text.front() != '#') {
        const std::size_t end = rest.text.find_first_of(blanks);
        found.push_back(rest.part(0, end));
        rest = rest.part(rest.text.find_first_not_of(blanks, end));
    }
    return found;
}

bool SourceText::is(std::string_view word) const { return same_letters(text, word); }

int SourceText::integer(int least, int most) const {
    int value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, fault] = std::from_chars(text.data(), end, value);
    if (fault != std::errc{} || stop != end || value < least || value > most) {
        fail(fmt::format("expected a whole number from {} to {}, but found {}", least, most, in_quotes(text)));
    }
    return value;
}

float SourceText::number(float least, float most) const {
    const std::optional<float> value = parse_float(text);
    if (!value || *value < least || *value > most) {
        fail(fmt::format("expected a number from {} to {}, but found {}", least, most, in_quotes(text)));
    }
    return *value;
}

int SourceText::choice(std::string_view kind, std::span<const std::string_view> choices) const {
    const int index = find_name(text, choices);
    if (index < 0) fail(unknown_name(kind, text, choices));
    return index;
}

std::vector<SourceText> lines_of(File file) {
    if (!file.recorded && file.bytes.size() <= most_text_bytes) check_utf8(file);
    return lines_in_any_encoding(file);
}

std::vector<SourceText> lines_in_any_encoding(File file) {
    std::string_view rest = file.bytes;
    if (rest.size() > most_text_bytes)
        throw Error(fmt::format("{}: larger than {} MB", file.name, most_text_bytes >> 20));
    if (rest.find('\0') != std::string_view::npos) check_utf8(file);
    if (rest.starts_with("\xef\xbb\xbf")) rest.remove_prefix(3);
    std::vector<SourceText> lines;
    while (!rest.empty()) {
        // find_first_of would call memchr for each letter.
        const auto ends_line = [](char letter) { return letter == '\r' || letter == '\n'; };
        const std::string_view line(rest.begin(), std::ranges::find_if(rest, ends_line));
        lines.push_back(
            {line.substr(0, line.find_last_not_of(blanks) + 1), file.name, static_cast<int>(lines.size()) + 1});
        if (lines.size() > most_lines) lines.back().fail(fmt::format("a file may have {} lines", most_lines));
        if (line.size() > longest_line) lines.back().fail(fmt::format("a line may have {} bytes", longest_line));
        rest.remove_prefix(line.size());
        if (rest.starts_with('\r')) rest.remove_prefix(1);
        if (rest.starts_with('\n')) rest.remove_prefix(1);
    }
    return lines;
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), lower);
    return result;
}

int find_name(std::string_view name, std::span<const std::string_view> choices) {
    name.remove_prefix(std::min(name.find_first_not_of(blanks), name.size()));
    name = name.substr(0, name.find_last_not_of(blanks) + 1);
    const auto found = std::find_if(choices.begin(), choices.end(), [&](auto c) { return same_letters(c, name); });
    return found == choices.end() ? -1 : static_cast<int>(found - choices.begin());
}

std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string_view> choices) {
    std::string message = fmt::format("unknown {} {}", kind, in_quotes(name));
    if (choices.empty()) return message + "; there are none";
    name = name.substr(0, longest_quote);
    const std::string_view nearest = *std::min_element(choices.begin(), choices.end(), [&](auto a, auto b) {
        return edit_distance(name, a) < edit_distance(name, b);
    });
    const bool close = edit_distance(name, nearest) <= std::max<std::size_t>(2, name.size() / 3);
    message += close ? fmt::format("; did you mean {}?", in_quotes(nearest)) : ".";
    const auto listed = choices.first(std::min(choices.size(), most_choices_listed));
    return fmt::format("{} The choices are: {}{}", message, fmt::join(listed, ", "),
                       listed.size() < choices.size() ? ", ..." : "");
}

std::string in_quotes(std::string_view text) {
    std::size_t end = std::min(text.size(), longest_quote);
    while (end > 0 && end < text.size() && !starts_character(text[end])) --end;
    std::string shown(text.substr(0, end));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char c) { return c < ' ' || c == 0x7f; }, '?');
    return fmt::format("\"{}{}\"", shown, end < text.size() ? "..." : "");
}

}  // namespace upright

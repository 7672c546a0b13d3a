// Reading the text files that people edit, and telling them what is wrong with one.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>
#include <upright/error.hpp>
#include <vector>

namespace upright {

/// A line of a file, or a word of that line, that knows its place.
struct SourceText {
    std::string_view text;
    std::string_view file;
    int line = 0;
    int column = 1;

    /// Throws Error("FILE:LINE:COLUMN: cause").
    [[noreturn]] void fail(std::string_view cause) const;

    [[nodiscard]] SourceText part(std::size_t from, std::size_t count = std::string_view::npos) const;
    /// The words between spaces and tabs, up to one that starts with `#`.
    [[nodiscard]] std::vector<SourceText> words() const;

    /// Compares without regard to letter case.
    [[nodiscard]] bool is(std::string_view word) const;
    // These fail unless the whole text is such a value.
    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] float number(float least, float most) const;
    /// The index among `choices`, in any letter case. `kind` names them in the message: "button".
    [[nodiscard]] int choice(std::string_view kind, std::span<const std::string_view> choices) const;
};

/// The lines of a UTF-8 file with any line ends, without a byte order mark or trailing blanks. Throws Error, naming
/// the line and the column, for a file in another encoding.
[[nodiscard]] std::vector<SourceText> lines_of(File file);
/// The same for a format that leaves its encoding open, as long as that extends ASCII.
[[nodiscard]] std::vector<SourceText> lines_in_any_encoding(File file);

/// With A to Z in lower case, whatever the locale.
[[nodiscard]] std::string lowercase(std::string_view text);

/// The index of `name` among `choices` in any letter case, or -1.
[[nodiscard]] int find_name(std::string_view name, std::span<const std::string_view> choices);

/// `unknown button "fier"; did you mean "fire"? The choices are: left, right, fire`
[[nodiscard]] std::string unknown_name(std::string_view kind, std::string_view name,
                                       std::span<const std::string_view> choices);

/// In double quotes, shortened and without control characters: safe to put in a message.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace upright

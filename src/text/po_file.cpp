#include "text/po_file.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <utility>

#include "text/phrase_parts.hpp"

namespace upright {
namespace {

constexpr std::string_view blanks = " \t";

SourceText trimmed(const SourceText& text) { return text.part(text.text.find_first_not_of(blanks)); }

/// Takes what follows a backslash off `rest`, and gives the byte that it stands for.
std::optional<char> take_escape(std::string_view& rest) {
    constexpr std::string_view escapes = "nrtabfv\\\"'?";
    constexpr std::string_view meanings = "\n\r\t\a\b\f\v\\\"'?";
    if (rest.empty()) return std::nullopt;
    if (const std::size_t escape = escapes.find(rest.front()); escape != std::string_view::npos) {
        rest.remove_prefix(1);
        return meanings[escape];
    }
    const bool hexadecimal = rest.front() == 'x';
    const std::string_view digits = hexadecimal ? rest.substr(1, 2) : rest.substr(0, 3);
    unsigned char byte = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, hexadecimal ? 16 : 8);
    if (fault != std::errc{}) return std::nullopt;
    rest.remove_prefix(end - rest.data());
    return static_cast<char>(byte);
}

/// The contents of the C string that makes up the whole of `text`.
std::string unquoted(const SourceText& text) {
    if (!text.text.starts_with('"')) text.fail("expected text in double quotes");
    std::string result;
    for (std::string_view rest = text.text.substr(1); !rest.empty();) {
        const std::size_t place = text.text.size() - rest.size();
        const char letter = rest.front();
        rest.remove_prefix(1);
        if (letter == '"') {
            if (!text.part(place + 1).words().empty())
                text.part(place).fail("a quote inside the text must be written \\\"");
            return result;
        }
        const std::optional<char> byte = letter == '\\' ? take_escape(rest) : letter;
        if (!byte) text.part(place).fail("unknown escape; write \\\\ for a backslash");
        result += *byte;
    }
    text.part(text.text.size()).fail("the closing quote is missing");
}

class PoReader {
public:
    std::vector<PoEntry> read(std::span<const SourceText> lines, std::size_t most) {
        for (const SourceText& line : lines) {
            read_line(trimmed(line));
            if (entries_.size() == most) return std::move(entries_);
        }
        finish_entry();
        return std::move(entries_);
    }

private:
    enum class Part : std::uint8_t { none, context, english, translation };

    void read_line(const SourceText& line) {
        if (line.text.empty()) return;
        if (line.text.starts_with('#')) {
            if (part_ == Part::translation && line.text.starts_with("#,")) finish_entry();
            if (line.text.starts_with("#,") && line.text.find("fuzzy") != std::string_view::npos) entry_.fuzzy = true;
            // Flags above an obsolete entry belong to it.
            if (line.text.starts_with("#~") && part_ == Part::none) entry_.fuzzy = false;
            return;
        }
        const SourceText keyword = line.part(0, line.text.find_first_of(" \t\""));
        if (!keyword.text.empty()) start_field(keyword);
        if (field_ == nullptr) line.fail("expected msgid");
        // A field's first string may stand on the next line.
        const SourceText string = trimmed(line.part(keyword.text.size()));
        if (!string.text.empty()) *field_ += unquoted(string);
    }

    void start_field(const SourceText& keyword) {
        enum Keyword { msgctxt, msgid, msgid_plural, msgstr };
        constexpr std::array<std::string_view, 4> keywords{"msgctxt", "msgid", "msgid_plural", "msgstr"};
        const SourceText name = keyword.part(0, keyword.text.find('['));
        const int kind = name.choice("keyword", keywords);
        if (kind == msgid && part_ == Part::context) {
            entry_.key += PhraseParts::context_end;
            part_ = Part::english;
        } else if (kind == msgctxt || kind == msgid) {
            finish_entry();
            entry_.start = keyword;
            part_ = kind == msgid ? Part::english : Part::context;
            field_ = &entry_.key;
        } else {
            const std::string_view index = keyword.text.substr(name.text.size());
            const bool later_form = part_ == Part::translation && kind == msgstr && !index.empty();
            if (part_ != Part::english && !later_form)
                keyword.fail(fmt::format("expected msgid before {}", keyword.text));
            if (kind == msgid_plural) {
                field_ = &entry_.plural.emplace();
            } else {
                start_form(keyword, index);
            }
        }
    }

    void start_form(const SourceText& keyword, std::string_view index) {
        const std::string expected = fmt::format("[{}]", entry_.forms.size());
        if (!index.empty() && index != expected) keyword.fail("expected msgstr" + expected);
        part_ = Part::translation;
        field_ = &entry_.forms.emplace_back();
    }

    void finish_entry() {
        if (part_ == Part::none) return;
        if (part_ != Part::translation) entry_.start.fail("this entry has no msgstr");
        entries_.push_back(std::exchange(entry_, {}));
        field_ = nullptr;
        part_ = Part::none;
    }

    std::vector<PoEntry> entries_;
    PoEntry entry_;
    Part part_ = Part::none;
    /// Where a line that holds only a string goes.
    std::string* field_ = nullptr;
};

}  // namespace

std::string_view PoEntry::header_field(std::string_view name) const {
    for (std::string_view rest = forms.front(); !rest.empty();) {
        const SourceText line{rest.substr(0, rest.find('\n'))};
        rest.remove_prefix(std::min(line.text.size() + 1, rest.size()));
        const std::size_t colon = line.text.find(':');
        if (colon != std::string_view::npos && line.part(0, colon).is(name)) return trimmed(line.part(colon + 1)).text;
    }
    return {};
}

std::vector<PoEntry> read_po(std::span<const SourceText> lines, std::size_t most) {
    return PoReader().read(lines, most);
}

}  // namespace upright

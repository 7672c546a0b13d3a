#include <fmt/format.h>

#include <array>
#include <upright/data/text.hpp>
#include <upright/text/catalogue.hpp>

namespace upright {
namespace {

constexpr std::string_view blanks = " \t";
/// A translation that asks for more, with a width such as {:999999999}, counts as faulty.
constexpr std::size_t longest_padding = 999;

SourceText trimmed(const SourceText& text) { return text.part(text.text.find_first_not_of(blanks)); }

/// The contents of a C string that makes up the whole of `text`.
std::string unquoted(const SourceText& text) {
    constexpr std::string_view escapes = "nrtabfv\\\"'";
    constexpr std::string_view meanings = "\n\r\t\a\b\f\v\\\"'";
    if (!text.text.starts_with('"')) text.fail("expected text in double quotes");
    std::string result;
    for (std::size_t i = 1; i < text.text.size(); ++i) {
        const char letter = text.text[i];
        if (letter == '"') {
            if (!text.part(i + 1).words().empty()) text.part(i).fail("a quote inside the text must be written \\\"");
            return result;
        }
        if (letter != '\\') {
            result += letter;
            continue;
        }
        const std::size_t escape = ++i < text.text.size() ? escapes.find(text.text[i]) : std::string_view::npos;
        if (escape == std::string_view::npos) text.part(i - 1).fail("unknown escape; write \\\\ for a backslash");
        result += meanings[escape];
    }
    text.part(text.text.size()).fail("the closing quote is missing");
}

/// Reads a .po file line by line. Of plural forms it keeps the first; entries with a context are left out.
class PoReader {
public:
    Catalogue::Entries read(File file) {
        for (const SourceText& line : lines_of(file)) read_line(trimmed(line));
        finish_entry();
        return std::move(entries_);
    }

private:
    enum class Part : std::uint8_t { none, context, english, translation };

    void read_line(const SourceText& line) {
        if (line.text.empty()) return;
        if (line.text.starts_with('#')) {
            if (part_ == Part::translation && line.text.starts_with("#,")) finish_entry();
            if (line.text.starts_with("#,") && line.text.find("fuzzy") != std::string_view::npos) usable_ = false;
            // Flags above an obsolete entry belong to it.
            if (line.text.starts_with("#~") && part_ == Part::none) usable_ = true;
            return;
        }
        const SourceText keyword = line.part(0, line.text.find_first_of(" \t\""));
        if (!keyword.text.empty()) start_field(keyword);
        if (field_ == nullptr) line.fail("expected msgid");
        *field_ += unquoted(trimmed(line.part(keyword.text.size())));
    }

    void start_field(const SourceText& keyword) {
        enum Keyword { msgctxt, msgid, msgid_plural, msgstr };
        constexpr std::array<std::string_view, 4> keywords{"msgctxt", "msgid", "msgid_plural", "msgstr"};
        const int kind = keyword.part(0, keyword.text.find('[')).choice("keyword", keywords);
        field_ = &unused_;
        if (kind == msgctxt || kind == msgid) {
            if (part_ != Part::context) finish_entry();
            start_ = keyword;
            part_ = kind == msgid ? Part::english : Part::context;
            usable_ = usable_ && kind == msgid;
            field_ = kind == msgid ? &english_ : &unused_;
            return;
        }
        const bool later_plural = part_ == Part::translation && keyword.text.ends_with(']');
        if (later_plural) return;
        if (part_ != Part::english) keyword.fail(fmt::format("expected msgid before {}", keyword.text));
        if (kind == msgid_plural) return;
        part_ = Part::translation;
        field_ = &translation_;
    }

    void finish_entry() {
        if (part_ == Part::none) return;
        if (part_ != Part::translation) start_.fail("this entry has no msgstr");
        // The header, whose msgid is empty, is often marked fuzzy.
        if ((usable_ || english_.empty()) && !translation_.empty()) {
            const auto [entry, added] = entries_.emplace(english_, translation_);
            if (!added && entry->second != translation_) {
                start_.fail(fmt::format("{} has another translation above", in_quotes(english_)));
            }
        }
        english_.clear();
        translation_.clear();
        field_ = nullptr;
        part_ = Part::none;
        usable_ = true;
    }

    Catalogue::Entries entries_;
    Part part_ = Part::none;
    SourceText start_;
    bool usable_ = true;
    std::string english_;
    std::string translation_;
    std::string unused_;
    /// Where a line that holds only a string goes.
    std::string* field_ = nullptr;
};

std::string language_of(std::string_view header, std::string_view file_name) {
    for (const SourceText& line : lines_of({file_name, header})) {
        const std::vector<SourceText> words = line.words();
        if (words.size() == 2 && words[0].is("Language:")) return std::string(words[1].text);
    }
    const std::string_view base = file_name.substr(file_name.rfind('/') + 1);
    return std::string(base.substr(0, base.find('.')));
}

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

void Catalogue::add(File po) {
    Entries added = PoReader().read(po);
    const auto header = added.extract("");
    language_ = language_of(header ? std::string_view(header.mapped()) : "", po.name);
    added.merge(entries_);
    entries_ = std::move(added);
}

std::string_view Catalogue::operator()(std::string_view english) const {
    const auto found = entries_.find(english);
    return found == entries_.end() ? english : std::string_view(found->second);
}

std::string Catalogue::format(std::string_view english, fmt::format_args arguments) const {
    for (const std::string_view pattern : {(*this)(english), english}) {
        if (asks_for_huge_padding(pattern)) continue;
        try {
            return fmt::vformat(pattern, arguments);
        } catch (const fmt::format_error&) {
            continue;
        }
    }
    return std::string(english);
}

}  // namespace upright

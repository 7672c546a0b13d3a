#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/text/language.hpp>

#include "text/language_names.hpp"

namespace upright {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

constexpr auto older_codes = std::to_array<Pair>({{"in", "id"}, {"iw", "he"}, {"no", "nb"}, {"tl", "fil"}});
/// gettext's own words for scripts, as in "sr@latin".
constexpr auto script_words = std::to_array<Pair>({{"latin", "latn"}, {"cyrillic", "cyrl"}});
/// Of the languages that catalogues come in with more than one script. Any other is taken to be in Latin letters.
constexpr auto usual_scripts = std::to_array<Pair>({{"be", "Cyrl"},
                                                    {"kk", "Cyrl"},
                                                    {"mn", "Cyrl"},
                                                    {"ru", "Cyrl"},
                                                    {"sr", "Cyrl"},
                                                    {"tt", "Cyrl"},
                                                    {"uk", "Cyrl"},
                                                    {"ja", "Jpan"},
                                                    {"ko", "Kore"},
                                                    {"zh", "Hans"}});
/// Where that is not the language's own code in capitals, as it is in "de-DE".
constexpr auto home_regions = std::to_array<Pair>({{"en", "US"}, {"sv", "SE"}, {"zh", "CN"}});

std::string_view look_up(std::span<const Pair> table, std::string_view key, std::string_view fallback) {
    const auto found = std::ranges::find(table, key, &Pair::first);
    return found == table.end() ? fallback : found->second;
}

bool is_letters(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

bool is_digits(std::string_view text) { return text.find_first_not_of("0123456789") == std::string_view::npos; }

std::string with_capitals(std::string_view word, std::size_t count) {
    std::string result(word);
    for (char& letter : std::span(result).first(count)) letter = static_cast<char>(letter - 'a' + 'A');
    return result;
}

/// The parts of a tag. All are empty if its text has another form.
struct Tag {
    std::string language;
    std::string script;
    std::string region;
    std::string variant;

    explicit Tag(std::string_view spelling) {
        std::string text = lowercase(spelling.substr(0, spelling.find_last_not_of(" \t\r") + 1));
        if (const std::size_t dot = text.find('.'); dot != std::string::npos)
            text.erase(dot, text.find('@', dot) - dot);
        std::string_view rest = text;
        for (bool more = true; more;) {
            const std::string_view part = rest.substr(0, rest.find_first_of("-_@"));
            // A single letter starts an extension, such as a choice of calendar.
            if (part.size() == 1 && !language.empty()) return;
            if (!add(part)) {
                language = script = region = variant = "";
                return;
            }
            more = part.size() < rest.size();
            if (more) rest.remove_prefix(part.size() + 1);
        }
    }

    bool add(std::string_view part) {
        part = look_up(script_words, part, part);
        const std::size_t size = part.size();
        if (language.empty()) {
            language = look_up(older_codes, part, part);
            return is_letters(part) && (size == 2 || size == 3);
        }
        if (part == "euro") return true;
        if (is_digits(part) && size == 3) {
            region = part;
        } else if (!is_letters(part) || size < 2 || size == 3 || size > longest_variant) {
            return false;
        } else if (size == 2) {
            region = with_capitals(part, size);
        } else if (size == 4) {
            script = with_capitals(part, 1);
        } else {
            variant = part;
        }
        return true;
    }

    /// Its script, whether it states one or not.
    [[nodiscard]] std::string_view writing() const {
        if (!script.empty()) return script;
        if (language == "zh" && (region == "TW" || region == "HK" || region == "MO")) return "Hant";
        return look_up(usual_scripts, language, "Latn");
    }

    [[nodiscard]] bool is_at_home() const {
        if (language == "zh" && region == "TW") return true;
        return SourceText{region}.is(look_up(home_regions, language, language));
    }

    [[nodiscard]] bool is_latin_american() const { return language == "es" && !region.empty() && region != "ES"; }

    static constexpr std::size_t longest_variant = 16;
};

/// The greater suits a reader of `wanted` better.
std::array<bool, 7> nearness(const Tag& wanted, const Tag& offered) {
    return {offered.writing() == wanted.writing(),
            offered.variant == wanted.variant,
            offered.region == wanted.region,
            offered.is_latin_american() && wanted.is_latin_american(),
            offered.region.empty(),
            offered.is_at_home(),
            offered.script == wanted.script};
}

}  // namespace

std::string language_tag(std::string_view spelling) {
    const Tag tag(spelling);
    std::string text = tag.language;
    for (const std::string& part : {tag.script, tag.region, tag.variant}) {
        if (!part.empty()) text += "-" + part;
    }
    return text;
}

LanguageName language_name(std::string_view tag) {
    const Tag parts(tag);
    const std::string start = parts.language + "-";
    for (const std::string& key :
         {start + parts.variant, start + parts.region, start + std::string(parts.writing()), parts.language}) {
        const auto found = std::ranges::find(named_languages, key, &NamedLanguage::tag);
        if (found != named_languages.end()) return found->name;
    }
    return {};
}

bool same_writing(std::string_view a, std::string_view b) {
    const Tag first(a);
    const Tag second(b);
    return !first.language.empty() && first.language == second.language && first.writing() == second.writing();
}

std::string_view nearest_language(std::string_view wanted, std::span<const std::string> offered) {
    const Tag reader(wanted);
    std::string_view best;
    for (const std::string& each : offered) {
        const Tag tag(each);
        if (tag.language != reader.language) continue;
        if (best.empty() || nearness(reader, tag) > nearness(reader, Tag(best))) best = each;
    }
    return best;
}

}  // namespace upright

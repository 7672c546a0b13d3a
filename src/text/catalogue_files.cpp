// What a file of gettext's is to a game: the language that it is in, and what is passed over in it.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <upright/data/file_name.hpp>
#include <upright/text/catalogue.hpp>
#include <upright/text/language.hpp>

#include "text/blanks.hpp"
#include "text/phrase_parts.hpp"
#include "text/translations.hpp"

namespace upright {
namespace {

std::string_view language_part(std::string_view tag) { return tag.substr(0, tag.find('-')); }

std::string tag_in_header(File po) {
    try {
        const std::vector<PoEntry> first = read_po(lines_in_any_encoding(po), 1);
        return !first.empty() && first[0].is_header() ? language_tag(first[0].header_field("Language")) : "";
    } catch (const Error&) {
        // The fault is reported when the whole file is read.
        return {};
    }
}

/// It is empty unless the engine knows the language, since many a short word has the form of a tag.
std::string known_tag(std::string_view word) {
    std::string tag = language_tag(word);
    if (language_name(tag).own.empty()) return {};
    // "my-game" has the form of Burmese in a script, so a long part must be a usual one, or be marked as gettext does.
    constexpr auto usual = std::to_array<std::string_view>({"Latn", "Cyrl", "Arab", "Hans", "Hant", "valencia"});
    for (std::string_view rest = tag; word.find('@') == std::string_view::npos && !rest.empty();) {
        const std::string_view part = language_part(rest);
        if (part.size() > 3 && find_name(part, usual) < 0) return {};
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    }
    return tag;
}

/// The languages that a path names. The first is that of the file's own name, as in "de.po". The others are those of
/// the end of that name, as in "game-de.po", and of its folder. Any may be empty.
std::vector<std::string> tags_in_path(std::string_view path) {
    const auto parent = [](std::string_view inner) {
        return file_folder(inner).substr(0, file_folder(inner).size() - 1);
    };
    const std::string_view folder = parent(path);
    if (SourceText{file_name(folder)}.is("LC_MESSAGES")) return {language_tag(file_name(parent(folder)))};
    const std::string_view stem = file_stem(path);
    // In a locale's name, a dot would start its encoding.
    std::vector<std::string> tags{stem.find('.') == std::string_view::npos ? known_tag(stem) : ""};
    for (std::size_t at = 0; at < stem.size(); ++at) {
        if (stem[at] == '.' || stem[at] == '_' || stem[at] == '-') tags.push_back(known_tag(stem.substr(at + 1)));
    }
    tags.push_back(known_tag(stem));
    tags.push_back(known_tag(file_name(folder)));
    return tags;
}

/// Whether a translation has blanks that the values for its English text cannot fill.
bool has_faulty_blanks(const PoEntry& entry) {
    const std::size_t given =
        std::max(arguments_needed(PhraseParts(entry.key).one).value_or(0),
                 entry.plural ? std::max<std::size_t>(arguments_needed(*entry.plural).value_or(0), 1) : 0);
    const auto needs_more = [&](const std::string& form) { return arguments_needed(form).value_or(given + 1) > given; };
    return given > 0 && std::ranges::any_of(entry.forms, needs_more);
}

std::vector<std::string> notes_on_po(File po) {
    Translations translations = read_translations(po);
    std::vector<std::string> notes = std::move(translations.notes);
    constexpr std::size_t most_notes = 20;
    for (const PoEntry& entry : translations.entries) {
        if (notes.size() < most_notes && has_faulty_blanks(entry)) {
            notes.push_back(fmt::format("{}:{}:{}: the English is shown, because this translation's {{}} do not fit it",
                                        po.name, entry.start.line, entry.start.column));
        }
    }
    const std::string language = Catalogue::language_of(po);
    const std::string stated = tag_in_header(po);
    if (language.empty()) {
        notes.push_back(
            fmt::format("{}: is not used, because it names no language. Give it a name such as de.po, or "
                        "a header line such as \"Language: de\\n\"",
                        po.name));
    } else if (!stated.empty() && language_part(stated) != language_part(language)) {
        notes.push_back(
            fmt::format("{}: is taken for {} by its name, although its header says {}", po.name, language, stated));
    }
    return notes;
}

}  // namespace

std::string Catalogue::language_of(File po) {
    std::string stated = tag_in_header(po);
    const std::vector<std::string> named = tags_in_path(po.name);
    // Names are the more exact: the header of sr@latin.po often says just "sr".
    for (const std::string& tag : named) {
        if (tag.empty() || language_part(tag) != language_part(stated)) continue;
        return tag == language_part(tag) && !same_writing(tag, stated) ? stated : tag;
    }
    if (!named.front().empty()) return named.front();
    const auto found = std::ranges::find_if_not(named, &std::string::empty);
    return stated.empty() && found != named.end() ? *found : stated;
}

std::vector<std::string> catalogue_notes(File file) {
    try {
        if (Catalogue::recognises(file.name)) return notes_on_po(file);
        if (SourceText{file_ending(file.name)}.is(".pot") && !read_translations(file).entries.empty()) {
            return {fmt::format("{}: the translations in a template are not used. Give it a name such as de.po",
                                file.name)};
        }
    } catch (const Error& error) {
        return {fmt::format("{}. Nothing in this file is used", error.what())};
    }
    return {};
}

}  // namespace upright

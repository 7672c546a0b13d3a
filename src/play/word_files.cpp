#include "play/word_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <upright/data/utf8.hpp>
#include <upright/error.hpp>
#include <upright/text/language.hpp>

#include "draw/font/stand_in.hpp"

namespace upright {
namespace {

/// The characters are given as numbers, because the message may be drawn too.
std::string lack_of_fonts(File file, std::span<const std::string_view> missing) {
    constexpr std::size_t most_listed = 5;
    std::vector<std::string> codes;
    for (std::string_view character : missing.first(std::min(missing.size(), most_listed))) {
        codes.push_back(fmt::format("U+{:04X}", static_cast<std::uint32_t>(take_character(character))));
    }
    return fmt::format(
        "{}: no font of the game has {} of its characters, which show as boxes: {}{}. Add a font with them to the "
        "assets",
        file.name, missing.size(), fmt::join(codes, ", "), codes.size() < missing.size() ? " and others" : "");
}

}  // namespace

WordFiles::WordFiles(Files files) {
    for (const File& file : files) {
        if (!Catalogue::recognises(file.name)) continue;
        if (std::string language = Catalogue::language_of(file); !language.empty())
            files_.emplace(std::move(language), file);
    }
    for (const auto& [language, file] : files_) {
        if (languages_.empty() || languages_.back() != language) languages_.push_back(language);
    }
}

std::vector<File> WordFiles::files_for(std::string_view language) const {
    // The source is in English, so plain "en" must not get the spellings of "en-GB".
    std::vector<std::string> offered = languages_;
    offered.emplace_back("en");
    const std::string_view nearest = nearest_language(language, offered);
    std::vector<File> chosen;
    if (!same_writing(nearest, language)) return chosen;
    // A region's file need hold only what differs from the language's own. The shorter tag sorts first.
    for (const auto& [tag, file] : files_) {
        if (nearest == tag || (nearest.starts_with(tag + "-") && same_writing(tag, nearest))) chosen.push_back(file);
    }
    return chosen;
}

const Catalogue& WordFiles::catalogue(std::string_view language) {
    if (const auto known = catalogues_.find(language); known != catalogues_.end()) return known->second;
    Catalogue catalogue;
    for (const File& file : files_for(language)) {
        try {
            catalogue.add(file);
        } catch (const Error&) {
            // `faults` reports it, and the game goes on in English.
            faulty_languages_.emplace(language);
        }
    }
    return catalogues_.emplace(language, std::move(catalogue)).first->second;
}

bool WordFiles::may_have_faults(std::string_view language) {
    return needs_own_font(catalogue(language)) || faulty_languages_.contains(language);
}

std::vector<std::string> WordFiles::faults(std::string_view language, const std::function<const Art&()>& art) const {
    std::vector<std::string> faults;
    for (const File& file : files_for(language)) {
        try {
            Catalogue alone;
            alone.add(file);
            if (!needs_own_font(alone)) continue;
            const std::string text = fmt::format("{}", fmt::join(alone.texts(), ""));
            const std::vector<std::string_view> missing = missing_characters(&art(), text);
            if (!missing.empty()) faults.push_back(lack_of_fonts(file, missing));
        } catch (const Error& error) {
            faults.emplace_back(error.what());
        }
    }
    return faults;
}

}  // namespace upright

#include <fmt/format.h>

#include <charconv>
#include <upright/data/file_name.hpp>
#include <upright/text/catalogue.hpp>

#include "text/blanks.hpp"
#include "text/phrase_parts.hpp"
#include "text/translations.hpp"

namespace upright {
namespace {

/// The size of the first argument, which may be a number or the text of one. Any that is not whole counts as 2.
std::uint64_t count_in(fmt::format_args arguments) {
    constexpr std::uint64_t several = 2;
    const std::string text = filled_in("{}", arguments).value_or("");
    const char* const end = text.data() + text.size();
    std::uint64_t count = 0;
    const auto [stop, fault] = std::from_chars(text.data() + (text.starts_with('-') ? 1 : 0), end, count);
    return fault == std::errc{} && stop == end ? count : several;
}

}  // namespace

bool Catalogue::recognises(std::string_view file_name) { return SourceText{file_ending(file_name)}.is(".po"); }

void Catalogue::add(File po) {
    Translations added = read_translations(po);
    language_ = language_of(po);
    for (PoEntry& entry : added.entries) {
        entries_[entry.key] = entry.forms.front();
        plurals_.erase(entry.key);
        if (entry.plural) plurals_[entry.key] = {added.rule, std::move(entry.forms)};
    }
}

std::optional<std::string_view> Catalogue::find(std::string_view english, unsigned long long count) const {
    const PhraseParts phrase(english);
    if (const auto plural = plurals_.find(phrase.key); plural != plurals_.end()) {
        const std::optional<std::size_t> form = plural->second.rule->form_for(count);
        if (!form) return std::nullopt;
        return plural->second.forms[*form];
    }
    const auto found = entries_.find(phrase.key);
    if (found == entries_.end()) return std::nullopt;
    return found->second;
}

std::string_view Catalogue::operator()(std::string_view english) const {
    return find(english, 1).value_or(PhraseParts(english).one);
}

bool Catalogue::translates(std::string_view english) const { return entries_.contains(PhraseParts(english).key); }

std::string Catalogue::format(std::string_view english, fmt::format_args arguments) const {
    const PhraseParts phrase(english);
    const std::uint64_t count = phrase.has_plural || plurals_.contains(phrase.key) ? count_in(arguments) : 1;
    const std::string_view original = count == 1 ? phrase.one : phrase.many;
    for (const std::string_view pattern : {find(english, count).value_or(original), original}) {
        if (std::optional<std::string> text = filled_in(pattern, arguments)) return std::move(*text);
    }
    return std::string(original);
}

std::vector<std::string_view> Catalogue::texts() const {
    std::vector<std::string_view> all;
    for (const auto& [english, text] : entries_) all.emplace_back(text);
    for (const auto& [english, plural] : plurals_) all.insert(all.end(), plural.forms.begin() + 1, plural.forms.end());
    return all;
}

}  // namespace upright

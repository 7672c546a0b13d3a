#include "shell/translator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <upright/text/language.hpp>

#include "draw/font/stand_in.hpp"

namespace upright::shell {
namespace {

/// Its own name if that can be drawn, or else its English one, or else its tag.
std::string_view readable_name(std::string_view tag, const Art* fonts) {
    const LanguageName name = language_name(tag);
    if (name.own.empty()) return tag;
    return missing_characters(fonts, name.own).empty() ? name.own : name.english;
}

}  // namespace

Translator::Translator(const Cabinet& cabinet) {
    for (const Cartridge* game : cabinet.cartridges()) owners_.push_back(game->assets);
    for (const ToolCartridge& tool : cabinet.tools) owners_.push_back(tool.assets);
}

std::vector<std::string> Translator::languages() const {
    std::set<std::string> others;
    for (const Assets& owner : owners_) {
        for (std::string& tag : owner.languages()) others.insert(std::move(tag));
    }
    others.erase("en");
    std::vector<std::string> all{"en"};
    // A game's "zh-CN" takes the place of the menus' "zh", which serves it too.
    for (const std::string_view own : {"zh", "ja"}) {
        const auto same = std::ranges::find_if(others, [&](const std::string& tag) { return same_writing(tag, own); });
        all.push_back(same == others.end() ? std::string(own) : others.extract(same).value());
    }
    all.insert(all.end(), others.begin(), others.end());
    return all;
}

void Translator::speak(std::span<const std::string> wanted) {
    const std::vector<std::string> offered = languages();
    std::string_view best;
    for (const std::string& tag : wanted) {
        if (best.empty()) best = nearest_language(tag, offered);
    }
    language_ = *spoken_.emplace(best.empty() ? "en" : best).first;
    const auto needy =
        std::ranges::find_if(owners_, [&](const Assets& owner) { return needs_own_font(owner.words(language_)); });
    font_owner_ = needy == owners_.end() ? nullptr : &*needy;
}

std::string Translator::language_name() const {
    const std::string_view name = readable_name(language_, fonts());
    const std::size_t dash = language_.find('-');
    const auto has_same_name = [&](const std::string& other) {
        return other != language_ && upright::language_name(other).own == upright::language_name(language_).own;
    };
    if (name == language_ || dash == std::string_view::npos || std::ranges::none_of(languages(), has_same_name))
        return std::string(name);
    return fmt::format("{} ({})", name, language_.substr(dash + 1));
}

std::vector<std::string> Translator::faults() const {
    std::vector<std::string> all;
    for (const Assets& owner : owners_) {
        for (std::string& fault : owner.word_faults(language_)) all.push_back(std::move(fault));
    }
    return all;
}

const Art* Translator::fonts() const {
    try {
        return font_owner_ != nullptr ? &font_owner_->art() : nullptr;
    } catch (const Error&) {
        // Faulty art is reported when its game is drawn. The menus around that game must still open.
        return nullptr;
    }
}

const Catalogue& Translator::catalogue_for(std::string_view english) const {
    const Catalogue& own = catalogue();
    if (!own.entries().empty() || language_ == "en") return own;
    for (const Assets& owner : owners_) {
        if (owner.words(language_).translates(english)) return owner.words(language_);
    }
    return own;
}

std::string Translator::of(const Assets& owner, std::string_view english) const {
    const Catalogue& own = owner.words(language_);
    return own.translates(english) ? std::string(own(english)) : (*this)(english);
}

std::string score_text(ScoreValue score) {
    std::string text = std::to_string(score);
    const int first_digit = score < 0 ? 1 : 0;
    for (int place = static_cast<int>(text.size()) - 3; place > first_digit; place -= 3) text.insert(place, ",");
    return text;
}

std::string duration_text(int ticks, double ticks_per_second) {
    const auto seconds = static_cast<std::int64_t>(ticks / ticks_per_second);
    const std::int64_t minutes = seconds / 60;
    if (minutes < 60) return fmt::format("{}:{:02}", minutes, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60);
}

std::string date_text(int date) { return fmt::format("{}-{:02}-{:02}", date / 10'000, date / 100 % 100, date % 100); }

}  // namespace upright::shell

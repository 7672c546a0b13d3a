#include "shell/translator.hpp"

#include <upright/data/text.hpp>

namespace upright::shell {

const Language& best_language(std::span<const std::string> tags) {
    for (const std::string& tag : tags) {
        const std::string id = lowercase(tag.substr(0, tag.find_first_of("-_.")));
        for (const Language& language : languages) {
            if (language.id == id) return language;
        }
    }
    return languages.front();
}

std::string Translator::of(const Assets& owner, std::string_view english) const {
    try {
        const Catalogue::Entries& own = owner.words(language_).entries();
        if (const auto found = own.find(english); found != own.end()) return found->second;
    } catch (const Error&) {
        // A faulty catalogue is reported when its game is drawn. The menus around that game must still open.
        return std::string(english);
    }
    return (*this)(english);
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

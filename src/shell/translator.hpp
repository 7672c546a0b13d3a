// The shell's text in the player's language. Every English text stands in a call to `tr` or `translatable`, which is
// how a test finds those that the catalogues lack.
#pragma once

#include <fmt/core.h>

#include <set>
#include <span>
#include <string>
#include <upright/cabinet.hpp>
#include <upright/play/assets.hpp>
#include <upright/play/score.hpp>
#include <upright/text/catalogue.hpp>

namespace upright {
Files shell_assets();
}

namespace upright::shell {

/// Marks a text that is translated later.
[[nodiscard]] constexpr std::string_view translatable(std::string_view english) { return english; }

class Translator {
public:
    explicit Translator(const Cabinet& cabinet);

    /// The tags of English, of the menus' own languages, and of those that any game or tool has a catalogue for.
    [[nodiscard]] std::vector<std::string> languages() const;
    /// Takes up the first of the user's languages that is on offer, or else English.
    void speak(std::span<const std::string> wanted);
    /// The view lasts as long as the translator.
    [[nodiscard]] std::string_view language() const { return language_; }
    /// What the list of languages calls the one in use.
    [[nodiscard]] std::string language_name() const;
    /// A message for each catalogue of that language that is faulty, or that the fonts cannot show.
    [[nodiscard]] std::vector<std::string> faults() const;

    [[nodiscard]] const Catalogue& catalogue() const { return assets_.words(language_); }
    /// The art whose fonts stand in for the built-in font in the menus. It is null if the language needs none.
    [[nodiscard]] const Art* fonts() const;

    template <class... Arguments>
    [[nodiscard]] std::string operator()(std::string_view english, const Arguments&... arguments) const {
        if constexpr (sizeof...(arguments) == 0) return std::string(catalogue_for(english)(english));
        return catalogue_for(english).format(english, fmt::make_format_args(arguments...));
    }

    /// A game's or a tool's own text. Common words such as "Fire" need not be in its catalogue.
    [[nodiscard]] std::string of(const Assets& owner, std::string_view english) const;

private:
    /// The games' catalogues may translate the menus into a language that the menus lack.
    [[nodiscard]] const Catalogue& catalogue_for(std::string_view english) const;

    Assets assets_{shell_assets()};
    /// Those of the games and the tools.
    std::vector<Assets> owners_;
    /// The first of them whose catalogue has characters that the built-in font lacks, or null.
    const Assets* font_owner_ = nullptr;
    /// Every language that has been in use, since a GIF in the making may still have a view of one.
    std::set<std::string, std::less<>> spoken_;
    std::string_view language_ = "en";
};

/// "12,500"
[[nodiscard]] std::string score_text(ScoreValue score);
/// "3:07", or "1:03:07"
[[nodiscard]] std::string duration_text(int ticks, double ticks_per_second);
/// "2027-01-31", from YYYYMMDD.
[[nodiscard]] std::string date_text(int date);

}  // namespace upright::shell

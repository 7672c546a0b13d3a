// The shell's text in the player's language. Every English text stands in a call to `tr` or `translatable`, which is
// how a test finds those that the catalogues lack.
#pragma once

#include <fmt/core.h>

#include <array>
#include <span>
#include <string>
#include <upright/play/assets.hpp>
#include <upright/play/score.hpp>
#include <upright/text/catalogue.hpp>

namespace upright {
Files shell_assets();
}

namespace upright::shell {

struct Language {
    std::string_view id;
    /// In that language.
    std::string_view name;
};

inline constexpr std::array<Language, 3> languages{{{"en", "English"}, {"zh", "简体中文"}, {"ja", "日本語"}}};

/// The first of the user's languages that the cabinet speaks, or English.
[[nodiscard]] const Language& best_language(std::span<const std::string> tags);

/// Marks a text that is translated later.
[[nodiscard]] constexpr std::string_view translatable(std::string_view english) { return english; }

class Translator {
public:
    void speak(const Language& language) { language_ = language.id; }
    [[nodiscard]] std::string_view language() const { return language_; }
    [[nodiscard]] const Assets& assets() const { return assets_; }
    [[nodiscard]] const Catalogue& catalogue() const { return assets_.words(language_); }

    template <class... Arguments>
    [[nodiscard]] std::string operator()(std::string_view english, const Arguments&... arguments) const {
        if constexpr (sizeof...(arguments) == 0) return std::string(catalogue()(english));
        return catalogue().format(english, fmt::make_format_args(arguments...));
    }

    /// A game's or a tool's own text. Common words such as "Fire" need not be in its catalogue.
    [[nodiscard]] std::string of(const Assets& owner, std::string_view english) const;

private:
    Assets assets_{shell_assets()};
    std::string_view language_ = "en";
};

/// "12,500"
[[nodiscard]] std::string score_text(ScoreValue score);
/// "3:07", or "1:03:07"
[[nodiscard]] std::string duration_text(int ticks, double ticks_per_second);
/// "2027-01-31", from YYYYMMDD.
[[nodiscard]] std::string date_text(int date);

}  // namespace upright::shell

// Languages, named by tags as on the web: "de", "pt-BR", "zh-Hant", "sr-Latn".
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace upright {

/// The tag for any usual spelling of a language, such as "pt_BR.UTF-8", "PT-br" or "sr@latin". It is empty for a text
/// of another form.
[[nodiscard]] std::string language_tag(std::string_view spelling);

struct LanguageName {
    /// In that language: "Deutsch".
    std::string_view own;
    std::string_view english;
};

/// Both names are empty for a language that the engine does not know.
[[nodiscard]] LanguageName language_name(std::string_view tag);

/// Whether two tags have the same language in the same script, as "zh" and "zh-CN" have, but not "zh-TW".
[[nodiscard]] bool same_writing(std::string_view a, std::string_view b);

/// The one of the `offered` tags that suits a reader of `wanted` best, or an empty text if none has that language.
/// It has another script only if none has the same.
[[nodiscard]] std::string_view nearest_language(std::string_view wanted, std::span<const std::string> offered);

}  // namespace upright

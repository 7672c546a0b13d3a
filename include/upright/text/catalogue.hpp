// Translations into one language, from gettext .po files. The English text is the key.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>

namespace upright {

class Catalogue {
public:
    using Entries = std::map<std::string, std::string, std::less<>>;

    /// Adds a file's translations, in place of earlier ones for the same text. Empty and fuzzy entries are left out.
    /// Throws Error, and adds nothing, if the file is faulty.
    void add(File po);

    /// The translation, or `english` itself if there is none.
    [[nodiscard]] std::string_view operator()(std::string_view english) const;
    /// Translates, then fills in each `{}` as fmt does. Falls back on English if the translation does not fit.
    [[nodiscard]] std::string format(std::string_view english, fmt::format_args arguments) const;

    /// The language from the header's "Language:" line, or else from the file's name. With "ja", characters are drawn
    /// in their Japanese forms.
    [[nodiscard]] std::string_view language() const { return language_; }
    [[nodiscard]] const Entries& entries() const { return entries_; }

private:
    Entries entries_;
    std::string language_;
};

}  // namespace upright

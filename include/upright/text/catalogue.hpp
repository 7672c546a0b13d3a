// Translations into one language, from gettext .po files. The English text is the key.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>
#include <upright/text/phrase.hpp>
#include <vector>

namespace upright {

class PluralRule;

class Catalogue {
public:
    using Entries = std::map<std::string, std::string, std::less<>>;

    /// Whether the name ends in ".po", in any letter case.
    [[nodiscard]] static bool recognises(std::string_view file_name);
    /// The tag of a file's language, from its name, its folder or its header. It is empty if none of them says.
    [[nodiscard]] static std::string language_of(File po);

    /// Adds a file's translations, in place of earlier ones for the same text. Empty and fuzzy entries are left out.
    /// Throws Error, and adds nothing, if the file is faulty.
    void add(File po);

    /// The translation, or else the English. Of plural forms, it gives the one for 1.
    [[nodiscard]] std::string_view operator()(std::string_view english) const;
    /// Translates, then fills in each `{}` as fmt does. Falls back on English if the translation does not fit.
    /// For a text from `one_or_many`, the first argument chooses the form.
    [[nodiscard]] std::string format(std::string_view english, fmt::format_args arguments) const;
    [[nodiscard]] bool translates(std::string_view english) const;

    /// The language of the file that was added last. With "ja", characters are drawn in their Japanese forms.
    [[nodiscard]] std::string_view language() const { return language_; }
    /// Of plural forms, it has the first. The key of a text with a context is what `in_context` gives.
    [[nodiscard]] const Entries& entries() const { return entries_; }
    /// Every translation, with all plural forms.
    [[nodiscard]] std::vector<std::string_view> texts() const;

private:
    /// Each keeps the rule of its own file.
    struct Plural {
        std::shared_ptr<const PluralRule> rule;
        std::vector<std::string> forms;
    };

    [[nodiscard]] std::optional<std::string_view> find(std::string_view english, unsigned long long count) const;

    Entries entries_;
    std::map<std::string, Plural, std::less<>> plurals_;
    std::string language_;
};

/// Gives a message for each thing in a .po file that games pass over, which is the whole file if it is faulty. It also
/// has a message for a .pot file that holds translations. For any other file it gives none.
[[nodiscard]] std::vector<std::string> catalogue_notes(File file);

}  // namespace upright

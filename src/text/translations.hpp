// What one .po file gives a game: the entries that can be used, and a note on each thing that cannot.
#pragma once

#include <memory>

#include "text/plural_rule.hpp"
#include "text/po_file.hpp"

namespace upright {

struct Translations {
    /// Those that have a plural have all the forms that the rule asks for.
    std::vector<PoEntry> entries;
    /// It is null if no entry has a plural.
    std::shared_ptr<const PluralRule> rule;
    std::vector<std::string> notes;
};

/// Throws Error, naming the place, for a faulty file.
[[nodiscard]] Translations read_translations(File po);

}  // namespace upright

// How one text holds a context and a plural: "CONTEXT\4ONE\37MANY". Up to the plural, that is gettext's own key.
#pragma once

#include <string_view>

namespace upright {

struct PhraseParts {
    static constexpr char context_end = '\4';
    static constexpr char plural_start = '\37';

    explicit constexpr PhraseParts(std::string_view phrase)
        : key(phrase.substr(0, phrase.find(plural_start))),
          one(key.substr(key.find(context_end) + 1)),
          has_plural(key.size() < phrase.size()),
          many(has_plural ? phrase.substr(key.size() + 1) : one) {}

    /// The context and the singular.
    std::string_view key;
    std::string_view one;
    bool has_plural;
    std::string_view many;
};

}  // namespace upright

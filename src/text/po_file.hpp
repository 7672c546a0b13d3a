// The syntax of gettext's .po files: entries of a few keywords, each with a string as in C.
#pragma once

#include <optional>
#include <upright/data/text.hpp>

namespace upright {

struct PoEntry {
    /// Its first keyword.
    SourceText start;
    /// Its `msgid`, after any context, as `in_context` joins them. The header's is empty.
    std::string key;
    std::optional<std::string> plural;
    /// There is at least one.
    std::vector<std::string> forms;
    bool fuzzy = false;

    [[nodiscard]] bool is_header() const { return key.empty(); }
    /// The value in a header's line such as "Language: de", or an empty text.
    [[nodiscard]] std::string_view header_field(std::string_view name) const;
};

/// Reads the first `most` entries that are not obsolete. Throws Error, naming the place, for a faulty one.
[[nodiscard]] std::vector<PoEntry> read_po(std::span<const SourceText> lines, std::size_t most = -1);

}  // namespace upright

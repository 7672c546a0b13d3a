// The three forms of a BMFont file all hold the same tags, such as `char id=65 x=0`. This reads them from any form.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <upright/data/file.hpp>
#include <vector>

namespace upright::bmfont {

struct Tag {
    /// The file's name, with a line or a byte.
    std::function<std::string()> place;
    std::string name;
    std::vector<std::pair<std::string, std::string>> values;

    [[noreturn]] void fail(std::string_view cause) const;
    [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;
    /// Fails for a value out of range, and for a missing one that has no fallback.
    [[nodiscard]] int number(std::string_view key, int least, int most, std::optional<int> fallback = {}) const;
};

/// Passes on each tag, with its name and keys in lower case. Throws Error for faulty syntax.
void read_tags(File file, const std::function<void(const Tag&)>& take);

}  // namespace upright::bmfont

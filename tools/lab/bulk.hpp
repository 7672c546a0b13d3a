// How much of the JSON reader's limits a piece of text takes up. The pieces of a file add up to the whole.
#pragma once

#include <cstdint>
#include <string_view>

namespace upright::lab {

struct Bulk {
    std::int64_t bytes = 0;
    /// Those inside a list or an object. An empty list or object counts as if it held one.
    std::int64_t values = 0;

    [[nodiscard]] static Bulk of(std::string_view json);
    /// Whether a file of this bulk can be read.
    [[nodiscard]] bool fits() const;

    friend Bulk operator+(Bulk a, Bulk b) { return {a.bytes + b.bytes, a.values + b.values}; }
    friend Bulk operator-(Bulk a, Bulk b) { return {a.bytes - b.bytes, a.values - b.values}; }
};

}  // namespace upright::lab

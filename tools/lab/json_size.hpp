// How much of the JSON reader's limits a piece of text takes up. The pieces of a file add up to the whole.
#pragma once

#include <cstdint>
#include <string_view>

namespace upright::lab {

struct JsonSize {
    std::int64_t bytes = 0;
    /// Those inside a list or an object. An empty list or object counts as if it held one.
    std::int64_t values = 0;

    [[nodiscard]] static JsonSize of(std::string_view json);
    /// Whether a file of this size can be read.
    [[nodiscard]] bool fits() const;

    friend JsonSize operator+(JsonSize a, JsonSize b) { return {a.bytes + b.bytes, a.values + b.values}; }
    friend JsonSize operator-(JsonSize a, JsonSize b) { return {a.bytes - b.bytes, a.values - b.values}; }
};

}  // namespace upright::lab

// Every reader of ours, behind one signature, for libFuzzer and for the quick test beside it.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace upright::testing {

struct Reader {
    std::string name;
    /// Good inputs to start from.
    std::vector<std::string> seeds;
    /// Reads the bytes and uses the result. It may throw Error, and nothing else.
    std::function<void(std::string_view)> read;
};

[[nodiscard]] std::vector<Reader> readers();

}  // namespace upright::testing

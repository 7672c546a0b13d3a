// Messages about what a map holds and the import leaves out.
#pragma once

#include <fmt/core.h>

#include <set>

#include "data/tiled/element.hpp"

namespace upright::tiled {

class Notes {
public:
    /// A cause is told once, at its first place.
    void add(Element place, std::string_view cause) {
        if (!causes_.emplace(cause).second) return;
        if (causes_.size() <= most_told) messages_.push_back(place.message(cause));
    }

    /// `file` is the map's.
    [[nodiscard]] std::vector<std::string> messages(std::string_view file) const {
        std::vector<std::string> all = messages_;
        if (causes_.size() > most_told) {
            all.push_back(fmt::format("{}: {} more things are left out", file, causes_.size() - most_told));
        }
        return all;
    }

private:
    static constexpr std::size_t most_told = 20;

    std::set<std::string, std::less<>> causes_;
    std::vector<std::string> messages_;
};

}  // namespace upright::tiled

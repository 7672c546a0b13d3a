#include "import/xml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <upright/data/text.hpp>

namespace upright {

XmlFile::XmlFile(File file) : name_(file.name) {
    // These bound the memory of the tree. A map of a million tiles, each an element of its own, is within them.
    for (const auto& [mark, most, what] : {std::tuple{'<', 1'100'000, "tags"},
                                           {'=', 1'500'000, "attributes"},
                                           {'\n', 4'000'000, "lines"},
                                           {'\r', 4'000'000, "lines"}}) {
        if (std::ranges::count(file.bytes, mark) > most)
            throw Error(fmt::format("{}: more than {} {}", name_, most, what));
    }
    char previous = 0;
    for (int offset = 0; const char letter : file.bytes) {
        if (letter == '\r' || (letter == '\n' && previous != '\r')) line_ends_.push_back(offset);
        previous = letter;
        ++offset;
    }
    const pugi::xml_parse_result result = document_.load_buffer(file.bytes.data(), file.bytes.size());
    if (!result) fail_at(result.offset, "bad XML: " + lowercase(result.description()));
}

void XmlFile::fail(pugi::xml_node node, std::string_view cause) const { fail_at(node.offset_debug(), cause); }

int XmlFile::line_at(std::ptrdiff_t offset) const {
    return 1 + static_cast<int>(std::lower_bound(line_ends_.begin(), line_ends_.end(), offset) - line_ends_.begin());
}

void XmlFile::fail_at(std::ptrdiff_t offset, std::string_view cause) const {
    throw Error(fmt::format("{}:{}: {}", name_, line_at(offset), cause));
}

}  // namespace upright

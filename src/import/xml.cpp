#include "import/xml.hpp"

#include <fmt/core.h>

#include <upright/data/text.hpp>

namespace upright {

XmlFile::XmlFile(File file) : name_(file.name), bytes_(file.bytes) {
    const pugi::xml_parse_result result = document_.load_buffer(bytes_.data(), bytes_.size());
    if (!result) fail_at(result.offset, "bad XML: " + lowercase(result.description()));
}

void XmlFile::fail(pugi::xml_node node, std::string_view cause) const { fail_at(node.offset_debug(), cause); }

void XmlFile::fail_at(std::ptrdiff_t offset, std::string_view cause) const {
    int line = 1;
    char previous = 0;
    for (const char letter : std::string_view(bytes_).substr(0, offset < 0 ? 0 : offset)) {
        if (letter == '\r' || (letter == '\n' && previous != '\r')) ++line;
        previous = letter;
    }
    throw Error(fmt::format("{}:{}: {}", name_, line, cause));
}

}  // namespace upright

// XML for the importers, with messages that name the file and the line.
#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>
#include <vector>

namespace upright {

/// A parsed file. Its DOCTYPE is skipped, so no entity is expanded and no address is opened.
class XmlFile {
public:
    /// Throws Error unless the file is well-formed.
    explicit XmlFile(File file);

    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }
    [[nodiscard]] int line_of(pugi::xml_node node) const { return line_at(node.offset_debug()); }
    /// Throws Error("FILE:LINE: cause").
    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const;

private:
    [[nodiscard]] int line_at(std::ptrdiff_t offset) const;
    [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view cause) const;

    std::string name_;
    std::vector<int> line_ends_;
    pugi::xml_document document_;
};

}  // namespace upright

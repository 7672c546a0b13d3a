// XML for the importers, with messages that name the file and the line.
#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>

namespace upright {

/// A parsed file. Its DOCTYPE is skipped, so no entity is expanded and no address is opened.
class XmlFile {
public:
    /// Throws Error unless the file is well-formed.
    explicit XmlFile(File file);

    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }
    /// Throws Error("FILE:LINE: cause").
    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const;

private:
    [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view cause) const;

    std::string name_;
    std::string bytes_;
    pugi::xml_document document_;
};

}  // namespace upright

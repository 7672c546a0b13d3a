#include "import/tiled/xml_document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <upright/error.hpp>

namespace upright::tiled {
namespace {

pugi::xml_node node(Document::Handle element) {
    return pugi::xml_node(static_cast<pugi::xml_node_struct*>(const_cast<void*>(element)));
}

}  // namespace

XmlDocument::XmlDocument(File file, const char* kind) : Document(file.name), xml_(file) {
    check_kind({this, xml_.root().internal_object()}, xml_.root().name(), kind);
}

std::string_view XmlDocument::tag(Handle element) const { return node(element).name(); }

std::string_view XmlDocument::content(Handle element) const { return node(element).child_value(); }

std::optional<std::string_view> XmlDocument::attribute(Handle element, const char* name) const {
    const pugi::xml_attribute found = node(element).attribute(name);
    if (!found) return std::nullopt;
    return found.value();
}

std::vector<std::string_view> XmlDocument::attribute_names(Handle element) const {
    std::vector<std::string_view> names;
    for (const pugi::xml_attribute attribute : node(element).attributes()) names.emplace_back(attribute.name());
    return names;
}

void XmlDocument::visit_children(Handle element, const Visitor& visit) const {
    for (pugi::xml_node child = node(element).first_child(); child; child = child.next_sibling()) {
        if (child.type() == pugi::node_element && !visit(child.internal_object())) return;
    }
}

void XmlDocument::fail(Handle element, std::optional<std::size_t> offset, std::string_view cause) const {
    if (!offset) xml_.fail(node(element), cause);
    // pugixml has turned every kind of line end in the content into "\n".
    const auto lines_before = std::ranges::count(content(element).substr(0, *offset), '\n');
    throw Error(fmt::format("{}:{}: {}", name(), xml_.line_of(node(element).text().data()) + lines_before, cause));
}

}  // namespace upright::tiled

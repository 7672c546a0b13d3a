// One of Tiled's XML files, parsed by pugixml. That reads every text encoding, and large maps in little memory.
#pragma once

#include "data/tiled/element.hpp"
#include "import/xml.hpp"

namespace upright::tiled {

class XmlDocument final : public Document {
public:
    /// Throws Error unless it is a Tiled file of that kind.
    XmlDocument(File file, const char* kind);

    [[nodiscard]] Element root() const override { return {this, xml_.root().internal_object()}; }
    [[nodiscard]] std::string_view tag(Handle element) const override;
    [[nodiscard]] std::string_view content(Handle element) const override;
    [[nodiscard]] std::optional<std::string_view> attribute(Handle element, const char* name) const override;
    [[nodiscard]] std::vector<std::string_view> attribute_names(Handle element) const override;
    void visit_children(Handle element, const Visitor& visit) const override;
    void fail(Handle element, std::optional<std::size_t> offset, std::string_view cause) const override;

private:
    XmlFile xml_;
};

}  // namespace upright::tiled

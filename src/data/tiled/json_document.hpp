// One of Tiled's JSON files, as the elements that its XML twin would have.
#pragma once

#include <list>
#include <upright/data/json.hpp>

#include "data/tiled/element.hpp"

namespace upright::tiled {

class JsonDocument final : public Document {
public:
    struct Node {
        struct Attribute {
            std::string name;
            std::string value;
        };

        std::string tag;
        /// The value that it was made from, or else the nearest one around it.
        Json origin;
        std::string content;
        std::vector<Attribute> attributes;
        /// A list, so that a child stays in its place while others are added.
        std::list<Node> children;
    };

    /// Throws Error unless it is a Tiled file of that kind.
    JsonDocument(File file, const char* kind);

    [[nodiscard]] static const Json& origin_of(Element element) { return node(element.handle()).origin; }

    [[nodiscard]] Element root() const override { return {this, &root_}; }
    [[nodiscard]] std::string_view tag(Handle element) const override { return node(element).tag; }
    [[nodiscard]] std::string_view content(Handle element) const override { return node(element).content; }
    [[nodiscard]] std::optional<std::string_view> attribute(Handle element, const char* name) const override;
    void visit_children(Handle element, const Visitor& visit) const override;
    [[nodiscard]] std::string place(Handle element, std::optional<std::size_t> offset) const override;

private:
    static const Node& node(Handle element) { return *static_cast<const Node*>(element); }

    Node root_;
};

}  // namespace upright::tiled

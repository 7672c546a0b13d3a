// One of Tiled's JSON files, as the elements that its XML twin would have.
#pragma once

#include <list>
#include <upright/data/json.hpp>
#include <upright/data/markup.hpp>

#include "data/tiled/element.hpp"

namespace upright::tiled {

class JsonDocument final : public Document {
public:
    /// A JSON value, and its text if that is known.
    struct Value : Json {
        const Markup::Node* source = nullptr;

        /// An object's members, or a list's items.
        [[nodiscard]] std::vector<Value> members() const { return with_sources(Json::members()); }
        [[nodiscard]] std::vector<Value> items() const { return with_sources(Json::items()); }
        /// A member that must be there.
        [[nodiscard]] Value member(std::string_view key) const;
        [[nodiscard]] std::vector<Value> with_sources(std::vector<Json> children) const;
    };

    struct Node {
        struct Attribute {
            std::string name;
            std::string value;
        };

        std::string tag;
        /// The value that it was made from, or else the nearest one around it.
        Value origin;
        std::string content;
        std::vector<Attribute> attributes;
        /// A list, so that a child stays in its place while others are added.
        std::list<Node> children;
    };

    /// Throws Error unless it is a Tiled file of that kind. An editor gives `source`, the root of the file as Markup.
    JsonDocument(File file, const char* kind, const Markup::Node* source = nullptr);

    /// The text of the value that the element was made from. It is null unless the document was given its source.
    [[nodiscard]] static const Markup::Node* source_of(Element element) { return node(element.handle()).origin.source; }

    [[nodiscard]] Element root() const override { return {this, &root_}; }
    [[nodiscard]] std::string_view tag(Handle element) const override { return node(element).tag; }
    [[nodiscard]] std::string_view content(Handle element) const override { return node(element).content; }
    [[nodiscard]] std::optional<std::string_view> attribute(Handle element, const char* name) const override;
    [[nodiscard]] std::vector<std::string_view> attribute_names(Handle element) const override;
    void visit_children(Handle element, const Visitor& visit) const override;
    void fail(Handle element, std::optional<std::size_t> offset, std::string_view cause) const override;

private:
    static const Node& node(Handle element) { return *static_cast<const Node*>(element); }

    Node root_;
};

}  // namespace upright::tiled

#include "data/tiled/text_document.hpp"

#include <map>

#include "data/tiled/json_document.hpp"

namespace upright::tiled {
namespace {

using Node = Markup::Node;

const Node& node(Document::Handle element) { return *static_cast<const Node*>(element); }

class MarkupDocument final : public Document {
public:
    MarkupDocument(std::string_view name, const Markup& xml, const char* kind) : Document(name), xml_(xml) {
        check_kind({this, &xml.root()}, xml.root().name, kind);
    }

    [[nodiscard]] Element root() const override { return {this, &xml_.root()}; }
    [[nodiscard]] std::string_view tag(Handle element) const override { return node(element).name; }

    [[nodiscard]] std::string_view content(Handle element) const override {
        const Node& owner = node(element);
        const bool has_elements = !owner.children.empty() && owner.children.back().kind == Node::Kind::element;
        return has_elements || trimmed(owner.inner).empty() ? "" : text_of(owner);
    }

    [[nodiscard]] std::optional<std::string_view> attribute(Handle element, const char* name) const override {
        for (const Node& child : node(element).children) {
            if (child.kind != Node::Kind::attribute) break;
            if (child.name == name) return text_of(child);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<std::string_view> attribute_names(Handle element) const override {
        std::vector<std::string_view> names;
        for (const Node& child : node(element).children) {
            if (child.kind == Node::Kind::attribute) names.push_back(child.name);
        }
        return names;
    }

    void visit_children(Handle element, const Visitor& visit) const override {
        for (const Node& child : node(element).children) {
            if (child.kind == Node::Kind::element && !visit(&child)) return;
        }
    }

    void fail(Handle element, std::optional<std::size_t> offset, std::string_view cause) const override {
        xml_.fail(offset ? node(element).inner.substr(*offset) : node(element).whole, cause);
    }

private:
    [[nodiscard]] std::string_view text_of(const Node& owner) const {
        if (owner.inner.find('&') == std::string_view::npos) return owner.inner;
        std::string& text = unescaped_[&owner];
        if (text.empty()) text = owner.text();
        return text;
    }

    const Markup& xml_;
    mutable std::map<const Node*, std::string> unescaped_;
};

}  // namespace

TextDocument::TextDocument(File file, const char* kind) : markup_(file) {
    if (markup_.is_xml()) {
        document_ = std::make_unique<MarkupDocument>(file.name, markup_, kind);
    } else {
        document_ = std::make_unique<JsonDocument>(file, kind, &markup_.root());
    }
}

const Node& TextDocument::source_of(Element element) const {
    return markup_.is_xml() ? node(element.handle()) : *JsonDocument::source_of(element);
}

}  // namespace upright::tiled

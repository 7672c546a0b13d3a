// A plain JSON value becomes an attribute, and an object becomes a child. This file lists where the two formats differ.
#include "data/tiled/json_document.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>

namespace upright::tiled {
namespace {

using Node = JsonDocument::Node;
using Value = JsonDocument::Value;

std::string text_of(const Json& value) {
    if (value.is_text()) return value.text();
    if (value.is_flag()) return value.flag() ? "true" : "false";
    if (!value.is_number()) return "";
    const float number = value.number(-3e38f, 3e38f);
    // A float is too coarse for a tile's number with flip bits, or for a large whole property.
    if (std::abs(number) >= 0x1p24f && std::abs(number) <= 0x1p32f) return JsonWriter().value(value).text();
    return fmt::format("{}", number);
}

Node& add_child(Node& parent, std::string_view tag) {
    parent.children.push_back({std::string(tag), parent.origin});
    return parent.children.back();
}

Node& ensure_child(Node& parent, std::string_view tag) {
    for (Node& child : parent.children) {
        if (child.tag == tag) return child;
    }
    return add_child(parent, tag);
}

void set(Node& element, std::string_view name, std::string_view value) {
    element.attributes.push_back({std::string(name), std::string(value)});
}

void add_properties(const Value& properties, Node& owner);

Node& add_typed(const Value& typed, std::string_view tag, Node& parent);

Node& add_value(const Value& origin, const Value& value, std::string_view tag, Node& parent) {
    Node& property = add_child(parent, tag);
    property.origin = origin;
    if (value.is_object()) {
        set(property, "type", "class");
        add_properties(value, property);
    } else if (value.is_list()) {
        set(property, "type", "list");
        for (const Value& item : value.items()) {
            if (item.is_object() && item.find("type") && item.find("value")) {
                add_typed(item, "item", property);
            } else {
                add_value(item, item, "item", property);
            }
        }
    } else {
        set(property, "value", text_of(value));
    }
    return property;
}

/// From an object that holds a value beside its type.
Node& add_typed(const Value& typed, std::string_view tag, Node& parent) {
    Node& property = add_value(typed, typed.member("value"), tag, parent);
    // A project writes it with a capital.
    for (const std::string_view key : {"propertytype", "propertyType"}) {
        if (const std::optional<Json> type = typed.find(key)) set(property, "propertytype", text_of(*type));
    }
    return property;
}

/// They are a list, or an object as in class values and in files from before Tiled 1.2.
void add_properties(const Value& properties, Node& owner) {
    Node& all = add_child(owner, "properties");
    if (properties.is_object()) {
        for (const Value& member : properties.members())
            set(add_value(member, member, "property", all), "name", member.key());
    } else {
        for (const Value& item : properties.items()) set(add_typed(item, "property", all), "name", item["name"].text());
    }
}

/// Numbers in a list become CSV, and text is base64 already.
std::string tiles_as_text(const Json& tiles) {
    if (!tiles.is_list()) return tiles.text();
    std::string csv;
    for (const Json& gid : tiles.items()) {
        csv += fmt::format_int(gid.long_integer(0, 0xffff'ffff)).c_str();
        csv += ',';
    }
    return csv;
}

std::string points_as_text(const Json& points) {
    std::string text;
    for (const Json& point : points.items()) text += fmt::format("{},{} ", text_of(point["x"]), text_of(point["y"]));
    return text;
}

/// A JSON list whose items become elements.
struct ListRule {
    std::string_view key;
    /// If it is empty, each item's `type` gives its tag.
    std::string_view tag;
    /// The element that holds the items, if that is not the owner of the list.
    std::string_view wrapper;
};
constexpr std::array<ListRule, 7> list_rules{{{.key = "layers"},
                                              {.key = "tilesets", .tag = "tileset"},
                                              {.key = "tiles", .tag = "tile"},
                                              {.key = "objects", .tag = "object"},
                                              {.key = "propertyTypes", .tag = "propertytype"},
                                              {.key = "chunks", .tag = "chunk", .wrapper = "data"},
                                              {.key = "animation", .tag = "frame", .wrapper = "animation"}}};

/// Fills one element from one JSON object.
class Filler {
public:
    static void fill(const Value& object, Node& element) {
        element.origin = object;
        if (element.tag == "layer") {
            Node& data = add_child(element, "data");
            set(data, "encoding", object.text_or("encoding", "csv"));
            set(data, "compression", object.text_or("compression", ""));
        }
        Filler filler(element);
        for (const Value& member : object.members()) {
            if (!filler.add_special(member) && !filler.add_list(member)) filler.add_plain(member);
        }
    }

private:
    explicit Filler(Node& element) : element_(element) {}

    bool add_special(const Value& member) {
        const std::string_view key = member.key();
        if (key == "properties" || key == "members") {
            add_properties(member, element_);
        } else if (key == "data") {
            Node& holder = element_.tag == "layer" ? ensure_child(element_, "data") : element_;
            holder.content = tiles_as_text(member);
        } else if (key == "image" || key == "transparentcolor") {
            set(ensure_child(element_, "image"), key == "image" ? "source" : "trans", member.text());
        } else if (key == "ellipse" || key == "point" || key == "capsule") {
            if (member.flag()) add_child(element_, key);
        } else if (key == "polygon" || key == "polyline") {
            set(add_child(element_, key), "points", points_as_text(member));
        } else if (key == "text") {
            add_text(member);
        } else if (key == "useAs" || key == "folders") {
            for (const Value& item : member.items()) add_child(element_, key).content = text_of(item);
        } else if ((key == "tiles" || key == "tileproperties") && member.is_object()) {
            add_old_tiles(member);
        } else {
            return false;
        }
        return true;
    }

    void add_text(const Value& text) {
        Node& child = add_child(element_, "text");
        child.content = text.text_or("text", "");
        for (const Value& member : text.members()) {
            // XML writes a flag as a digit.
            const std::string value = member.is_flag() ? std::to_string(int{member.flag()}) : text_of(member);
            if (member.key() != "text") set(child, member.key(), value);
        }
    }

    /// Before Tiled 1.2, tiles and their properties were two objects, each with the tiles' numbers as its keys.
    void add_old_tiles(const Value& tiles) {
        for (const Value& tile : tiles.members()) {
            Node*& described = old_tiles_[tile.key()];
            if (described == nullptr) {
                described = &add_child(element_, "tile");
                set(*described, "id", tile.key());
            }
            if (tiles.key() == "tiles") {
                fill(tile, *described);
            } else {
                add_properties(tile, *described);
            }
        }
    }

    bool add_list(const Value& member) {
        for (const ListRule& rule : list_rules) {
            if (rule.key != member.key()) continue;
            Node& parent = rule.wrapper.empty() ? element_ : ensure_child(element_, rule.wrapper);
            for (const Value& item : member.items()) {
                const std::string_view tag = rule.tag.empty() ? item["type"].text() : rule.tag;
                fill(item, add_child(parent, tag == "tilelayer" ? "layer" : tag));
            }
            return true;
        }
        return false;
    }

    void add_plain(const Value& member) {
        if (member.is_object()) {
            fill(member, add_child(element_, member.key()));
        } else if (!member.is_list()) {
            set(element_, member.key(), text_of(member));
        }
    }

    Node& element_;
    /// By their numbers.
    std::map<std::string_view, Node*> old_tiles_;
};

}  // namespace

Value Value::member(std::string_view key) const {
    for (const Value& value : members()) {
        if (value.key() == key) return {(*this)[key], value.source};
    }
    return {(*this)[key]};
}

std::vector<Value> Value::with_sources(std::vector<Json> children) const {
    std::vector<Value> values;
    values.reserve(children.size());
    for (Json& child : children) {
        values.push_back({std::move(child), source ? &source->children[values.size()] : nullptr});
    }
    return values;
}

JsonDocument::JsonDocument(File file, const char* kind, const Markup::Node* source)
    : Document(file.name), root_{kind, {Json::parse(file), source}} {
    const Value json = root_.origin;
    if (json.is_list() && root_.tag == "objecttypes") {
        for (const Value& item : json.items()) Filler::fill(item, add_child(root_, "objecttype"));
        return;
    }
    const std::string found = json.text_or("type", kind);
    Filler::fill(json, root_);
    check_kind({this, &root_}, found, kind);
}

std::optional<std::string_view> JsonDocument::attribute(Handle element, const char* name) const {
    const std::string_view wanted = name;
    for (const Node::Attribute& attribute : node(element).attributes) {
        if (attribute.name == wanted) return attribute.value;
    }
    return std::nullopt;
}

std::vector<std::string_view> JsonDocument::attribute_names(Handle element) const {
    std::vector<std::string_view> names;
    for (const Node::Attribute& attribute : node(element).attributes) names.emplace_back(attribute.name);
    return names;
}

void JsonDocument::visit_children(Handle element, const Visitor& visit) const {
    for (const Node& child : node(element).children) {
        if (!visit(&child)) return;
    }
}

void JsonDocument::fail(Handle element, std::optional<std::size_t> /*offset*/, std::string_view cause) const {
    node(element).origin.fail(cause);
}

}  // namespace upright::tiled

// One of Tiled's files: a map, a tileset or a template. A JSON file is first rewritten into the elements of its XML
// twin, so that everything after this reads one format.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <upright/data/json.hpp>
#include <upright/map/tile_map.hpp>

#include "import/xml.hpp"

namespace upright::tiled {

class Document;

/// An element that may be missing: then it has no attributes and no children.
class Element {
public:
    Element() = default;
    Element(const Document* document, pugi::xml_node node) : document_(document), node_(node) {}

    explicit operator bool() const { return !node_.empty(); }
    friend bool operator<(Element a, Element b) { return a.node_ < b.node_; }
    [[nodiscard]] std::string_view tag() const { return node_.name(); }
    [[nodiscard]] std::string_view content() const { return node_.child_value(); }
    [[nodiscard]] Element child(const char* tag) const { return {document_, node_.child(tag)}; }
    /// Those with that tag, or all.
    [[nodiscard]] std::vector<Element> children(std::string_view tag = {}) const;
    /// Its attribute `gid`, of each child `tile`: much cheaper than `children` for a million of them.
    [[nodiscard]] std::vector<std::uint32_t> child_gids() const;

    [[nodiscard]] bool has(const char* name) const { return !node_.attribute(name).empty(); }
    [[nodiscard]] std::string_view text(const char* name, const char* fallback = "") const;
    [[nodiscard]] int integer(const char* name, int least, int most) const;
    [[nodiscard]] int integer_or(const char* name, int fallback, int least, int most) const;
    [[nodiscard]] float number(const char* name, float fallback = 0) const;
    [[nodiscard]] Vec2 point(const char* x, const char* y, float fallback = 0) const;
    [[nodiscard]] bool flag(const char* name, bool fallback) const;
    [[nodiscard]] Color color(const char* name, Color fallback) const;
    /// A file that an attribute names, relative to this element's own file.
    [[nodiscard]] std::filesystem::path path(const char* name) const;
    /// Tiled 1.9 wrote `class` where other releases write `type`.
    [[nodiscard]] std::string_view type() const { return has("class") ? text("class") : text("type"); }
    /// Its custom properties, on top of those that it inherits.
    [[nodiscard]] Properties properties(const Properties& inherited = {}) const;

    /// A coordinate, or another number of at most that size.
    [[nodiscard]] float parse_number(std::string_view text) const;
    /// A tile's number in its map, with the flip bits.
    [[nodiscard]] std::uint32_t parse_gid(std::string_view text) const;
    /// Throws Error, naming the file and the place.
    [[noreturn]] void fail(std::string_view cause) const;

private:
    const Document* document_ = nullptr;
    pugi::xml_node node_;
};

class Document {
public:
    /// Throws Error unless it is a Tiled file of that kind: "map", "tileset" or "template".
    Document(const std::filesystem::path& path, std::string_view bytes, const char* kind);

    [[nodiscard]] Element root() const;
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const;

private:
    std::filesystem::path path_;
    std::optional<XmlFile> xml_;
    pugi::xml_document rewritten_;
    std::map<pugi::xml_node, Json> origins_;
};

/// Fills `element` from a JSON object, and notes in `origins` where each new element came from.
void rewrite_json(const Json& object, pugi::xml_node element, std::map<pugi::xml_node, Json>& origins);

}  // namespace upright::tiled

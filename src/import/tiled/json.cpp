// Tiled's JSON as Tiled's XML. Plain values become attributes; what follows are the places where the two differ.
#include <fmt/core.h>

#include <array>

#include "import/tiled/document.hpp"

namespace upright::tiled {
namespace {

using Origins = std::map<pugi::xml_node, Json>;

std::string text_of(const Json& value) {
    if (value.is_text()) return value.text();
    if (value.is_flag()) return value.flag() ? "true" : "false";
    if (!value.is_number()) return "";
    const float number = value.number(-3e38f, 3e38f);
    // A float is too coarse for a tile's number with flip bits, or for a large whole property.
    if (std::abs(number) >= 0x1p24f && std::abs(number) <= 0x1p32f) {
        return fmt::format("{}", value.long_integer(-(std::int64_t{1} << 33), std::int64_t{1} << 33));
    }
    return fmt::format("{}", number);
}

pugi::xml_node ensure_child(pugi::xml_node parent, const char* tag) {
    const pugi::xml_node child = parent.child(tag);
    return child ? child : parent.append_child(tag);
}

void set(pugi::xml_node element, const std::string& name, const std::string& value) {
    element.append_attribute(name.c_str()).set_value(value.c_str());
}

void add_properties(const Json& properties, pugi::xml_node owner);

void add_property(const std::string& name, const Json& value, pugi::xml_node properties) {
    const pugi::xml_node property = properties.append_child("property");
    set(property, "name", name);
    if (value.is_object()) {
        set(property, "type", "class");
        add_properties(value, property);
    } else {
        set(property, "value", text_of(value));
    }
}

/// A list, or an object as in class values and in files from before Tiled 1.2.
void add_properties(const Json& properties, pugi::xml_node owner) {
    const pugi::xml_node all = owner.append_child("properties");
    if (properties.is_object()) {
        for (const Json& member : properties.members()) add_property(member.key(), member, all);
    } else {
        for (const Json& item : properties.items()) add_property(item["name"].text(), item["value"], all);
    }
}

/// Numbers in a list become CSV, and text is base64 already.
void add_tiles(const Json& tiles, pugi::xml_node holder) {
    std::string csv;
    if (tiles.is_list()) {
        for (const Json& gid : tiles.items()) csv += std::to_string(gid.long_integer(0, 0xffff'ffff)) + ',';
    }
    holder.text().set((tiles.is_list() ? csv : tiles.text()).c_str());
}

class Rewriter {
public:
    explicit Rewriter(Origins& origins) : origins_(origins) {}

    void fill(const Json& object, pugi::xml_node element) {
        origins_.insert_or_assign(element, object);
        if (std::string_view(element.name()) == "layer") {
            const pugi::xml_node data = element.append_child("data");
            set(data, "encoding", object.text_or("encoding", "csv"));
            set(data, "compression", object.text_or("compression", ""));
        }
        for (const Json& member : object.members()) {
            if (!add_special(member, element) && !add_list(member, element)) add_plain(member, element);
        }
    }

private:
    bool add_special(const Json& member, pugi::xml_node element) {
        const std::string& key = member.key();
        if (key == "properties") {
            add_properties(member, element);
        } else if (key == "data") {
            add_tiles(member, std::string_view(element.name()) == "chunk" ? element : element.child("data"));
        } else if (key == "image" || key == "transparentcolor") {
            set(ensure_child(element, "image"), key == "image" ? "source" : "trans", member.text());
        } else if (key == "ellipse" || key == "point") {
            if (member.flag()) element.append_child(key.c_str());
        } else if (key == "polygon" || key == "polyline") {
            std::string points;
            for (const Json& point : member.items()) points += text_of(point["x"]) + ',' + text_of(point["y"]) + ' ';
            set(element.append_child(key.c_str()), "points", points);
        } else if (key == "text") {
            element.append_child("text").text().set(member.text_or("text", "").c_str());
        } else if ((key == "tiles" || key == "tileproperties") && member.is_object()) {
            add_old_tiles(member, element);
        } else {
            return false;
        }
        return true;
    }

    /// Before Tiled 1.2, tiles and their properties were two objects, each with the tiles' numbers as its keys.
    void add_old_tiles(const Json& tiles, pugi::xml_node tileset) {
        for (const Json& tile : tiles.members()) {
            pugi::xml_node& element = old_tiles_[{tileset, tile.key()}];
            if (!element) set(element = tileset.append_child("tile"), "id", tile.key());
            if (tiles.key() == "tiles") {
                fill(tile, element);
            } else {
                add_properties(tile, element);
            }
        }
    }

    bool add_list(const Json& member, pugi::xml_node element) {
        struct Rule {
            std::string_view key;
            const char* tag;
            const char* wrapper = nullptr;
        };
        static constexpr std::array<Rule, 6> rules{{{"layers", nullptr},
                                                    {"tilesets", "tileset"},
                                                    {"tiles", "tile"},
                                                    {"objects", "object"},
                                                    {"chunks", "chunk", "data"},
                                                    {"animation", "frame", "animation"}}};
        for (const Rule& rule : rules) {
            if (rule.key != member.key()) continue;
            pugi::xml_node parent = rule.wrapper ? ensure_child(element, rule.wrapper) : element;
            for (const Json& item : member.items()) {
                const std::string tag = rule.tag ? rule.tag : item["type"].text();
                fill(item, parent.append_child(tag == "tilelayer" ? "layer" : tag.c_str()));
            }
            return true;
        }
        return false;
    }

    void add_plain(const Json& member, pugi::xml_node element) {
        if (member.is_object()) {
            fill(member, element.append_child(member.key().c_str()));
        } else if (!member.is_list()) {
            set(element, member.key(), text_of(member));
        }
    }

    Origins& origins_;
    std::map<std::pair<pugi::xml_node, std::string>, pugi::xml_node> old_tiles_;
};

}  // namespace

void rewrite_json(const Json& object, pugi::xml_node element, Origins& origins) {
    Rewriter(origins).fill(object, element);
}

}  // namespace upright::tiled

#include "import/tiled/unknown_parts.hpp"

#include <algorithm>
#include <array>
#include <upright/data/text.hpp>

namespace upright::tiled {
namespace {

/// The attributes and children of one kind of element, between spaces. Each is either read, or means something only to
/// the editor. XML and JSON do not agree on which are attributes, so they share a list.
struct Known {
    std::string_view tag;
    std::string_view parts;
    bool is_layer = false;
};

constexpr std::string_view of_any_layer =
    " id name class type x y width height opacity visible locked tintcolor offsetx offsety parallaxx parallaxy mode "
    "properties propertytypes ";

constexpr std::array<Known, 9> known{{
    {"map",
     " version tiledversion type class orientation renderorder compressionlevel width height tilewidth tileheight "
     "skewx "
     "skewy hexsidelength staggeraxis staggerindex parallaxoriginx parallaxoriginy backgroundcolor nextlayerid "
     "nextobjectid infinite properties propertytypes editorsettings tileset layer objectgroup imagelayer group "},
    {"tileset",
     " version tiledversion type firstgid source name class tilewidth tileheight spacing margin tilecount columns "
     "objectalignment tilerendersize fillmode backgroundcolor image imagewidth imageheight tileoffset grid properties "
     "propertytypes tilepropertytypes editorsettings terraintypes wangsets transformations tile "},
    {"tile",
     " id type class terrain probability x y width height properties image imagewidth imageheight objectgroup "
     "animation "},
    {"template", " type tileset object "},
    {"object",
     " id name type class x y width height rotation opacity gid visible template properties propertytypes ellipse "
     "capsule point polygon polyline text "},
    {"layer", " data encoding compression startx starty ", true},
    {"objectgroup", " color draworder object ", true},
    {"imagelayer", " image imagewidth imageheight repeatx repeaty ", true},
    {"group", " layer objectgroup imagelayer group ", true},
}};

bool lists(std::string_view words, std::string_view word) {
    for (std::size_t at = words.find(word); !word.empty() && at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        if (at > 0 && words[at - 1] == ' ' && words.substr(at + word.size()).starts_with(' ')) return true;
    }
    return false;
}

}  // namespace

void note_unknown_parts(Element root, Notes& notes) {
    std::vector<Element> waiting{root};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const Element element = waiting[next];
        const auto* const kind = std::ranges::find(known, element.tag(), &Known::tag);
        if (kind == known.end()) continue;
        const auto is_known = [&](std::string_view name) {
            // Namespaces say nothing about the map.
            if (name.starts_with("xmlns") || name.starts_with("xsi:")) return true;
            if (lists(kind->parts, name) || (kind->is_layer && lists(of_any_layer, name))) return true;
            notes.add(element, fmt::format("the {}'s {} is unknown, and is left out", kind->tag, in_quotes(name)));
            return false;
        };
        for (const std::string_view name : element.attribute_names()) is_known(name);
        element.for_each_child({}, [&](Element child) {
            if (is_known(child.tag())) waiting.push_back(child);
        });
    }
}

}  // namespace upright::tiled

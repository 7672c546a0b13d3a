// The changes to a TiledFile. Each makes a new text that differs in as few bytes as it can, and then reads that text.
#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>

#include "data/tiled_file_reading.hpp"

namespace upright {
namespace {

using Node = Markup::Node;
using tiled::Element;
using tiled::Gid;

constexpr std::string_view cannot_change = "Tiled does not write it this way, and it cannot be changed";

/// The text of each tile that is written out: a number, or an element without one, such as <tile/>.
std::vector<std::string_view> tile_sources(const Node& holder, tiled::Encoding encoding) {
    std::vector<std::string_view> sources;
    if (holder.kind == Node::Kind::list) {
        for (const Node& item : holder.children) sources.push_back(item.whole);
    } else if (encoding == tiled::Encoding::csv) {
        std::string_view rest = holder.inner;
        while (const std::optional<std::string_view> value = tiled::take_csv_value(rest)) sources.push_back(*value);
    } else {
        for (const Node& child : holder.children) {
            if (child.kind != Node::Kind::element || child.name != "tile") continue;
            const Node* gid = child.find("gid");
            sources.push_back(gid && gid->kind == Node::Kind::attribute ? gid->inner : child.whole);
        }
    }
    return sources;
}

/// What must stand inside `holder` for it to hold those tiles.
std::string text_with(const Grid<Gid>& gids, const tiled::TileData& data, const Node& holder) {
    const std::string_view old_text = holder.inner;
    if (data.encoding() == tiled::Encoding::base64) {
        const std::string_view digits = tiled::trimmed(old_text);
        return std::string(old_text).replace(digits.data() - old_text.data(), digits.size(), data.as_base64(gids));
    }
    const std::vector<std::string_view> sources = tile_sources(holder, data.encoding());
    if (std::ssize(sources) != gids.size().area()) data.holder.fail(cannot_change);
    std::string text;
    const char* copied = old_text.data();
    const Gid* gid = gids.data();
    for (const std::string_view old : sources) {
        text.append(copied, old.data());
        copied = old.data() + old.size();
        if (!old.starts_with("<tile")) {
            text += fmt::format("{}", *gid);
        } else {
            text += *gid == 0 ? std::string(old) : fmt::format("<tile gid=\"{}\"/>", *gid);
        }
        ++gid;
    }
    return text.append(copied, old_text.data() + old_text.size());
}

std::string with_value(const Markup& markup, const Node& property, std::string_view value) {
    const Node* member = property.find("value");
    const Node& old = member ? *member : property;
    const bool is_number = !value.empty() && value.find_first_not_of("0123456789") == std::string_view::npos;
    const bool needs_quotes = old.kind == Node::Kind::literal && !is_number;
    return needs_quotes ? markup.replace(old.inner, '"' + markup.escape(value) + '"') : markup.set(old, value);
}

std::string with_new_property(const Markup& markup, std::string_view name, std::string_view value) {
    const Node& map = markup.root();
    const Node* all = map.find("properties");
    const std::string text = markup.escape(value);
    if (markup.is_xml()) {
        const std::string property = fmt::format(R"(<property name="{}" value="{}"/>)", name, text);
        if (all != nullptr) return markup.append(*all, property);
        const std::string element = "<properties>" + property + "</properties>";
        const auto first = std::ranges::find(map.children, Node::Kind::element, &Node::kind);
        return first == map.children.end() ? markup.append(map, element) : markup.insert_before(*first, element);
    }
    // Before Tiled 1.2, properties were the members of an object.
    if (all != nullptr && all->kind == Node::Kind::object) {
        return markup.append(*all, fmt::format(R"("{}": "{}")", name, text));
    }
    const std::string property = fmt::format(R"({{"name": "{}", "type": "string", "value": "{}"}})", name, text);
    return all != nullptr ? markup.append(*all, property) : markup.append(map, "\"properties\": [" + property + "]");
}

/// Changes an attribute, or adds it.
std::string with_number(const tiled::TextDocument& document, Element element, std::string_view name, float value) {
    const Markup& markup = document.markup();
    const Node& node = document.source_of(element);
    const std::string text = fmt::format("{}", value);
    if (const Node* old = node.find(name)) return markup.set(*old, text);
    if (!markup.is_xml()) return markup.append(node, fmt::format("\"{}\": {}", name, text));
    return markup.replace(node.name.substr(node.name.size()), fmt::format(" {}=\"{}\"", name, text));
}

/// The node that holds the element's tiles or objects. In XML that is the element itself, and in JSON a member of it,
/// which may be missing.
const Node* holder_of(const tiled::TextDocument& document, Element element, std::string_view member) {
    const Node& node = document.source_of(element);
    return document.markup().is_xml() ? &node : node.find(member);
}

}  // namespace

void TiledFile::set_property(std::string_view name, std::string_view value) {
    const tiled::TextDocument& document = reading_->document;
    // Of two with one name, the later counts.
    Element old;
    for (const tiled::Property& property : tiled::properties_of(document.root())) {
        if (SourceText{property.name}.is(name)) old = property.element;
    }
    parse(old ? with_value(document.markup(), document.source_of(old), value)
              : with_new_property(document.markup(), name, value));
}

void TiledFile::set_tiles(int layer, const Grid<std::uint32_t>& gids) {
    std::string text;
    const char* copied = text_.data();
    for (const tiled::Patch& patch : reading_->layers[layer].patches) {
        Grid<Gid> wanted = patch.gids;
        for (const Cell cell : Cells(wanted.size())) wanted[cell] = gids.at(patch.corner + cell, wanted[cell]);
        if (wanted == patch.gids) continue;
        const Node* holder = holder_of(reading_->document, patch.data.holder, "data");
        // Patches come in the order of the text, unless a layer has both chunks and tiles of its own.
        if (holder == nullptr || holder->inner.data() < copied) patch.data.holder.fail(cannot_change);
        text.append(copied, holder->inner.data()).append(text_with(wanted, patch.data, *holder));
        copied = holder->inner.data() + holder->inner.size();
    }
    if (!text.empty()) parse(text + text_.substr(copied - text_.data()));
}

void TiledFile::move_object(int layer, int object, Vec2 shift) {
    const auto element = [&] { return reading_->layers[layer].objects()[object]; };
    const Vec2 position = element().point("x", "y") + shift;
    if (shift.x != 0) parse(with_number(reading_->document, element(), "x", position.x));
    if (shift.y != 0) parse(with_number(reading_->document, element(), "y", position.y));
}

void TiledFile::remove_object(int layer, int object) {
    const tiled::TextDocument& document = reading_->document;
    const tiled::Layer& owner = reading_->layers[layer];
    const Element element = owner.objects()[object];
    const Node* holder = holder_of(document, owner.element, "objects");
    const Node& node = document.source_of(element);
    const auto is_node = [&](const Node& child) { return &child == &node; };
    if (holder == nullptr || std::ranges::none_of(holder->children, is_node)) element.fail(cannot_change);
    parse(document.markup().remove(*holder, node));
}

void TiledFile::add_object(int layer, std::string_view type, Vec2 corner, Vec2 size) {
    const tiled::TextDocument& document = reading_->document;
    const Markup& markup = document.markup();
    float id = std::max(document.root().number("nextobjectid"), 1.f);
    for (const tiled::Layer& other : reading_->layers) {
        for (const Element object : other.objects()) id = std::max(id, object.number("id") + 1);
    }
    const tiled::Layer& owner = reading_->layers[layer];
    const Vec2 at = corner - owner.offset + reading_->corner;
    constexpr std::string_view in_xml = R"(<object id="{}" type="{}" x="{}" y="{}" width="{}" height="{}"/>)";
    constexpr std::string_view in_json = R"({{"id": {}, "name": "", "type": "{}", "x": {}, "y": {}, "width": {}, )"
                                         R"("height": {}, "rotation": 0, "visible": true}})";
    const std::string source = fmt::format(fmt::runtime(markup.is_xml() ? in_xml : in_json), id, markup.escape(type),
                                           at.x, at.y, size.x, size.y);
    const Node* holder = holder_of(document, owner.element, "objects");
    parse(holder ? markup.append(*holder, source)
                 : markup.append(document.source_of(owner.element), "\"objects\": [" + source + "]"));
    parse(with_number(reading_->document, reading_->document.root(), "nextobjectid", id + 1));
}

}  // namespace upright

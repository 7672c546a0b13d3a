#include "import/tiled/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <upright/data/markup.hpp>
#include <upright/data/text.hpp>

namespace upright::tiled {
namespace {

constexpr int max_property_depth = 16;
constexpr std::size_t max_property_name = 1024;

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

template <class T, class... Base>
std::optional<T> parse(std::string_view text, Base... base) {
    text = trimmed(text);
    T value{};
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return result.ec == std::errc{} && result.ptr == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

void collect(Element owner, const std::string& prefix, int depth, std::vector<Properties::Entry>& entries) {
    if (depth > max_property_depth) owner.fail(fmt::format("properties nest more than {} deep", max_property_depth));
    for (const Element property : owner.child("properties").children("property")) {
        const std::string name = prefix + std::string(property.text("name"));
        if (name.size() > max_property_name) property.fail("the property's name is too long");
        if (property.text("type") == "class") {
            collect(property, name + ".", depth + 1, entries);
        } else {
            entries.push_back({name, std::string(property.has("value") ? property.text("value") : property.content())});
        }
    }
}

}  // namespace

std::vector<Element> Element::children(std::string_view tag) const {
    std::vector<Element> found;
    for (const pugi::xml_node node : node_.children()) {
        if (tag.empty() || tag == node.name()) found.emplace_back(document_, node);
    }
    return found;
}

std::vector<std::uint32_t> Element::child_gids() const {
    std::vector<std::uint32_t> gids;
    for (const pugi::xml_node tile : node_.children("tile")) {
        gids.push_back(parse_gid(tile.attribute("gid").as_string("0")));
    }
    return gids;
}

std::string_view Element::text(const char* name, const char* fallback) const {
    return node_.attribute(name).as_string(fallback);
}

int Element::integer(const char* name, int least, int most) const {
    if (!has(name)) fail(fmt::format("the {} has no {}", tag(), name));
    const auto value = parse<int>(text(name));
    if (!value || *value < least || *value > most) {
        fail(fmt::format("the {}'s {} is {}, but must be a whole number from {} to {}", tag(), name,
                         in_quotes(text(name)), least, most));
    }
    return *value;
}

int Element::integer_or(const char* name, int fallback, int least, int most) const {
    return has(name) ? integer(name, least, most) : fallback;
}

float Element::parse_number(std::string_view text) const {
    // Small enough that the offsets of nested groups still add up to a position that a map can hold.
    constexpr float most = TileMap::max_position / 64;
    const auto value = parse<double>(text);
    if (!value || !(std::abs(*value) <= most)) {
        fail(fmt::format("expected a number from {} to {}, but found {}", -most, most, in_quotes(text)));
    }
    return static_cast<float>(*value);
}

std::uint32_t Element::parse_gid(std::string_view text) const {
    const auto value = parse<std::uint32_t>(text);
    if (!value) fail(fmt::format("expected a tile's number, but found {}", in_quotes(trimmed(text))));
    return *value;
}

float Element::number(const char* name, float fallback) const {
    return has(name) ? parse_number(text(name)) : fallback;
}

Vec2 Element::point(const char* x, const char* y, float fallback) const {
    return {number(x, fallback), number(y, fallback)};
}

bool Element::flag(const char* name, bool fallback) const { return node_.attribute(name).as_bool(fallback); }

Color Element::color(const char* name, Color fallback) const {
    std::string_view digits = text(name);
    if (digits.empty()) return fallback;
    if (digits.starts_with('#')) digits.remove_prefix(1);
    const auto value = parse<std::uint32_t>(digits, 16);
    if (!value || (digits.size() != 6 && digits.size() != 8)) {
        fail(fmt::format("{} is {}, but must be #RRGGBB or #AARRGGBB", name, in_quotes(text(name))));
    }
    Color color = rgb(*value & 0xffffff);
    if (digits.size() == 8) color.a = static_cast<std::uint8_t>(*value >> 24);
    return color;
}

std::filesystem::path Element::path(const char* name) const {
    std::string relative(text(name));
    std::replace(relative.begin(), relative.end(), '\\', '/');
    return (document_->path().parent_path() / relative).lexically_normal();
}

Properties Element::properties(const Properties& inherited) const {
    std::vector<Properties::Entry> entries = inherited.entries();
    collect(*this, "", 0, entries);
    return Properties(std::move(entries));
}

void Element::fail(std::string_view cause) const { document_->fail(node_, cause); }

Document::Document(const std::filesystem::path& path, std::string_view bytes, const char* kind) : path_(path) {
    const std::string name = path.string();
    std::string found;
    if (first_character(bytes) == '{') {
        const Json json = Json::parse({name, bytes});
        found = json.text_or("type", kind);
        rewrite_json(json, rewritten_.append_child(kind), origins_);
    } else {
        found = xml_.emplace(File{name, bytes}).root().name();
    }
    if (found != kind) root().fail(fmt::format("expected a Tiled {}, but found {}", kind, in_quotes(found)));
}

Element Document::root() const { return {this, xml_ ? xml_->root() : rewritten_.document_element()}; }

void Document::fail(pugi::xml_node node, std::string_view cause) const {
    if (xml_) xml_->fail(node, cause);
    while (!origins_.contains(node)) node = node.parent();
    origins_.at(node).fail(cause);
}

}  // namespace upright::tiled

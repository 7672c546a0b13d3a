#include "data/tiled/element.hpp"

#include <fmt/core.h>

#include <set>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <exception>
#include <upright/data/text.hpp>
#include <utility>

#include "data/decimal.hpp"

namespace upright::tiled {
namespace {

constexpr int max_property_depth = 16;
constexpr std::size_t max_property_name = 1024;
constexpr std::size_t max_properties = 100'000;

class PropertyCollector {
public:
    explicit PropertyCollector(const ClassMembers& members_of) : members_of_(members_of) {}

    void add_all(Element holder, const std::string& prefix, int depth) {
        holder.for_each_child(
            "property", [&](Element property) { add(property, prefix + std::string(property.text("name")), depth); });
    }

    std::vector<Property> found;

private:
    static std::string_view value_of(Element property) {
        // A file of object types calls it the default.
        for (const char* attribute : {"value", "default"}) {
            if (property.has(attribute)) return property.text(attribute);
        }
        return property.content();
    }

    void add(Element property, std::string name, int depth) {
        if (depth > max_property_depth)
            property.fail(fmt::format("properties nest more than {} deep", max_property_depth));
        if (name.size() > max_property_name) property.fail("the property's name is too long");
        if (found.size() >= max_properties)
            property.fail(fmt::format("there are more than {} properties", max_properties));
        const std::string_view type = property.text("type");
        if (type == "class") {
            if (property.tag() == "item") found.push_back({name, "", property});
            // An outer class may have set members already, which the inner one's defaults must not undo.
            if (members_of_ && with_defaults_.insert(name).second)
                add_all(members_of_(property, name), name + ".", depth + 1);
            add_all(property.child("properties"), name + ".", depth + 1);
        } else if (type == "list") {
            found.push_back({.name = name, .element = property, .is_list = true});
            with_defaults_.erase(with_defaults_.lower_bound(name + '['),
                                 with_defaults_.lower_bound(name + char{'[' + 1}));
            int index = 0;
            for (const Element item : property.children("item"))
                add(item, fmt::format("{}[{}]", name, index++), depth + 1);
        } else {
            found.push_back({std::move(name), value_of(property), property});
        }
    }

    const ClassMembers& members_of_;
    std::set<std::string> with_defaults_;
};

}  // namespace

std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::optional<std::int64_t> parse_whole(std::string_view text, int base) {
    text = trimmed(text);
    std::int64_t value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, fault] = std::from_chars(text.data(), end, value, base);
    return fault == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::vector<Property> properties_in(Element holder, const ClassMembers& members_of) {
    PropertyCollector collector(members_of);
    collector.add_all(holder, "", 0);
    return std::move(collector.found);
}

void Document::check_kind(Element root, std::string_view found, std::string_view expected) {
    if (found != expected) root.fail(fmt::format("expected a Tiled {}, but found {}", expected, in_quotes(found)));
}

std::string_view Element::tag() const { return *this ? document_->tag(handle_) : ""; }

std::string_view Element::content() const { return *this ? document_->content(handle_) : ""; }

Element Element::child(std::string_view tag) const {
    Element found(document_, nullptr);
    if (!*this) return found;
    document_->visit_children(handle_, [&found, &tag](Document::Handle child) {
        if (found.document_->tag(child) == tag) found.handle_ = child;
        return !found;
    });
    return found;
}

void Element::for_each_child(std::string_view tag, const std::function<void(Element)>& use) const {
    if (!*this) return;
    document_->visit_children(handle_, [&](Document::Handle child) {
        if (tag.empty() || document_->tag(child) == tag) use({document_, child});
        return true;
    });
}

std::vector<Element> Element::children(std::string_view tag) const {
    std::vector<Element> found;
    for_each_child(tag, [&](Element child) { found.push_back(child); });
    return found;
}

bool Element::has(const char* name) const { return *this && document_->attribute(handle_, name); }

std::string_view Element::text(const char* name, std::string_view fallback) const {
    const std::string_view value = *this ? document_->attribute(handle_, name).value_or("") : "";
    return value.empty() ? fallback : value;
}

int Element::integer(const char* name, int least, int most) const {
    if (!has(name)) fail(fmt::format("the {} has no {}", tag(), name));
    const auto value = parse_whole(text(name));
    if (!value || *value < least || *value > most) {
        fail(fmt::format("the {}'s {} is {}, but must be a whole number from {} to {}", tag(), name,
                         in_quotes(text(name)), least, most));
    }
    return static_cast<int>(*value);
}

int Element::integer_or(const char* name, int fallback, int least, int most) const {
    return has(name) ? integer(name, least, most) : fallback;
}

float Element::parse_number(std::string_view text) const {
    const std::optional<double> value = parse_double(trimmed(text));
    if (!value || std::abs(*value) > max_number) {
        fail(fmt::format("expected a number from {} to {}, but found {}", -max_number, max_number, in_quotes(text)));
    }
    return static_cast<float>(*value);
}

float Element::number(const char* name, float fallback) const {
    return has(name) ? parse_number(text(name)) : fallback;
}

Vec2 Element::point(const char* x, const char* y, float fallback) const {
    return {number(x, fallback), number(y, fallback)};
}

bool Element::flag(const char* name, bool fallback) const {
    // The first letters of 1, true and yes.
    constexpr std::string_view affirmative = "1tTyY";
    const std::string_view value = text(name);
    return value.empty() ? fallback : affirmative.find(value.front()) != std::string_view::npos;
}

std::vector<std::string_view> Element::attribute_names() const {
    return *this ? document_->attribute_names(handle_) : std::vector<std::string_view>();
}

std::string Element::message(std::string_view cause) const {
    try {
        fail(cause);
    } catch (const Error& error) {
        return error.what();
    }
}

void Element::fail(std::string_view cause) const {
    document_->fail(handle_, std::nullopt, cause);
    std::terminate();  // It is never reached, but a compiler cannot know that of a virtual call.
}

void Element::fail_at(std::string_view part, std::string_view cause) const {
    document_->fail(handle_, static_cast<std::size_t>(part.data() - content().data()), cause);
    std::terminate();
}

}  // namespace upright::tiled

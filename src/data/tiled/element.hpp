// Tiled's files (maps, tilesets and templates) as trees of elements, named as in its XML format. A JSON file appears as
// its XML twin, so the code that reads a map knows one format only. docs/maps.md has an overview of that code.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <upright/math/vec.hpp>
#include <vector>

namespace upright::tiled {

class Element;

/// A parsed file. Each parser has a class of its own that derives from this one. Read it through Element.
class Document {
public:
    /// An element, in the parser's own form.
    using Handle = const void*;
    /// Returns whether to go on.
    using Visitor = std::function<bool(Handle)>;

    explicit Document(std::string_view name) : name_(name) {}
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    virtual ~Document() = default;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] virtual Element root() const = 0;

    [[nodiscard]] virtual std::string_view tag(Handle element) const = 0;
    [[nodiscard]] virtual std::string_view content(Handle element) const = 0;
    [[nodiscard]] virtual std::optional<std::string_view> attribute(Handle element, const char* name) const = 0;
    [[nodiscard]] virtual std::vector<std::string_view> attribute_names(Handle element) const = 0;
    virtual void visit_children(Handle element, const Visitor& visit) const = 0;
    /// Throws Error, naming the file and the place. An offset is that of the fault in the element's content.
    virtual void fail(Handle element, std::optional<std::size_t> offset, std::string_view cause) const = 0;

protected:
    /// Fails unless the file is of the expected kind: "map", "tileset" or "template".
    static void check_kind(Element root, std::string_view found, std::string_view expected);

private:
    std::string name_;
};

/// An element of a document. It may be missing, and then has no attributes and no children.
class Element {
public:
    /// It is small enough that the offsets of nested groups still add up to a position that a map can hold.
    static constexpr float max_number = 0x1p22f;

    Element() = default;
    Element(const Document* document, Document::Handle handle) : document_(document), handle_(handle) {}

    explicit operator bool() const { return handle_ != nullptr; }
    friend bool operator<(Element a, Element b) { return std::less<>()(a.handle_, b.handle_); }
    [[nodiscard]] Document::Handle handle() const { return handle_; }
    /// The name of the file that holds it.
    [[nodiscard]] const std::string& file() const { return document_->name(); }

    [[nodiscard]] std::string_view tag() const;
    /// The text between its tags.
    [[nodiscard]] std::string_view content() const;
    /// The first child with that tag.
    [[nodiscard]] Element child(std::string_view tag) const;
    /// Those with that tag, or all.
    [[nodiscard]] std::vector<Element> children(std::string_view tag = {}) const;
    /// Like `children`, but needs no memory for a million of them.
    void for_each_child(std::string_view tag, const std::function<void(Element)>& use) const;

    // These read attributes, and fail on a value of the wrong form.
    [[nodiscard]] bool has(const char* name) const;
    [[nodiscard]] std::vector<std::string_view> attribute_names() const;
    /// Gives the fallback for an empty value too.
    [[nodiscard]] std::string_view text(const char* name, std::string_view fallback = {}) const;
    [[nodiscard]] int integer(const char* name, int least, int most) const;
    [[nodiscard]] int integer_or(const char* name, int fallback, int least, int most) const;
    [[nodiscard]] float number(const char* name, float fallback = 0) const;
    [[nodiscard]] Vec2 point(const char* x, const char* y, float fallback = 0) const;
    [[nodiscard]] bool flag(const char* name, bool fallback) const;
    /// Its class. Tiled 1.9 wrote `class` where other releases write `type`.
    [[nodiscard]] std::string_view type() const { return has("class") ? text("class") : text("type"); }

    /// Reads a coordinate, or another number of at most that size.
    [[nodiscard]] float parse_number(std::string_view text) const;

    /// The cause, after the name of the file and the place.
    [[nodiscard]] std::string message(std::string_view cause) const;
    /// Throws Error with that message.
    [[noreturn]] void fail(std::string_view cause) const;
    /// Likewise, for a part of what `content` gave.
    [[noreturn]] void fail_at(std::string_view part, std::string_view cause) const;

private:
    const Document* document_ = nullptr;
    Document::Handle handle_ = nullptr;
};

/// A custom property. The members of a class property are named "outer.inner", and the items of a list "list[0]".
struct Property {
    std::string name;
    std::string_view value;
    Element element;
    /// Its items follow it, and replace those of any earlier list of its name.
    bool is_list = false;
};

/// For a class property and its whole name, gives the element that holds its members' defaults. That may be missing.
using ClassMembers = std::function<Element(Element property, const std::string& name)>;

/// The `property` elements in the holder, in the file's order. Of two with one name, the later counts.
[[nodiscard]] std::vector<Property> properties_in(Element holder, const ClassMembers& members_of = {});
/// The owner's own.
[[nodiscard]] inline std::vector<Property> properties_of(Element owner) {
    return properties_in(owner.child("properties"));
}

/// Without blanks at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Gives nothing unless the text, apart from blanks around it, is a whole number.
[[nodiscard]] std::optional<std::int64_t> parse_whole(std::string_view text, int base = 10);

}  // namespace upright::tiled

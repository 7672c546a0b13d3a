// A JSON or XML file as a tree whose nodes know their place in the text. An editor changes one part through it, and
// every other byte of the file stays as its author left it: unknown fields, comments, order and layout.
#pragma once

#include <cstdint>
#include <string>
#include <upright/data/file.hpp>
#include <vector>

namespace upright {

class Markup {
public:
    struct Node {
        /// The first four are JSON's. A literal is a number, true, false or null.
        enum class Kind : std::uint8_t { object, list, string, literal, element, attribute };

        Kind kind = Kind::literal;
        /// Its key, tag or attribute name.
        std::string_view name;
        /// All of its source, with its name.
        std::string_view whole;
        /// What stands between its brackets, quotes or tags.
        std::string_view inner;
        /// An element's attributes come first.
        std::vector<Node> children;

        /// The first member, attribute or element of that name, or null.
        [[nodiscard]] const Node* find(std::string_view child) const;
        /// `inner` with its escapes undone.
        [[nodiscard]] std::string text() const;
        /// That of a child. It is empty if there is none.
        [[nodiscard]] std::string text(std::string_view child) const;
    };

    /// The bytes must outlive it. Throws Error for faulty syntax, and past the limits of Json.
    explicit Markup(File file);

    [[nodiscard]] const Node& root() const { return root_; }
    [[nodiscard]] bool is_xml() const { return root_.kind == Node::Kind::element; }
    /// Throws Error("FILE:LINE: cause"), for a part of the file's bytes.
    [[noreturn]] void fail(std::string_view part, std::string_view cause) const;

    // Each of these gives the file's text with one change.

    [[nodiscard]] std::string replace(std::string_view part, std::string_view source) const;
    /// For a string, a literal, an attribute or an element that holds only text. A literal stays one.
    [[nodiscard]] std::string set(const Node& node, std::string_view text) const;
    /// Adds a last item, member or element, indented like the one before it.
    [[nodiscard]] std::string append(const Node& parent, std::string_view source) const;
    [[nodiscard]] std::string insert_before(const Node& sibling, std::string_view source) const;
    [[nodiscard]] std::string remove(const Node& parent, const Node& child) const;

    /// A text as it is written between quotes in this file.
    [[nodiscard]] std::string escape(std::string_view text) const;
    /// What must stand between that item and one beside it.
    [[nodiscard]] std::string separator(const Node& item) const;

private:
    File file_;
    Node root_;
};

/// The first character that is neither a blank nor a byte order mark, or 0.
[[nodiscard]] char first_character(std::string_view bytes);

}  // namespace upright

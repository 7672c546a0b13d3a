#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <upright/data/json.hpp>
#include <upright/data/markup.hpp>
#include <upright/data/text.hpp>

namespace upright {
namespace {

using Node = Markup::Node;
using Kind = Node::Kind;

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view blanks_and_mark = " \t\r\n\xef\xbb\xbf";

struct Entity {
    char letter;
    std::string_view source;
};
constexpr std::array<Entity, 6> entities{
    {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&apos;"}, {'\n', "&#10;"}}};

std::string_view span(const char* from, const char* to) { return {from, static_cast<std::size_t>(to - from)}; }
const char* end_of(std::string_view part) { return part.data() + part.size(); }

void append_utf8(std::string& text, unsigned long code) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(more == 0 ? code : 0xff80 >> more | (code >> 6 * more & 0x3f));
    for (int left = more - 1; left >= 0; --left) text += static_cast<char>(0x80 | (code >> 6 * left & 0x3f));
}

std::string unescape_xml(std::string_view rest) {
    constexpr std::size_t longest_reference = 12;
    std::string text;
    while (!rest.empty()) {
        const std::size_t length = rest[0] == '&' ? rest.substr(0, longest_reference).find(';') + 1 : 0;
        const std::string reference(rest.substr(0, length));
        const auto* entity = std::ranges::find(entities, reference, &Entity::source);
        std::size_t used = length;
        if (entity != entities.end()) {
            text += entity->letter;
        } else if (reference.starts_with("&#")) {
            const bool hex = reference[2] == 'x';
            append_utf8(text, std::strtoul(&reference[hex ? 3 : 2], nullptr, hex ? 16 : 10));
        } else {
            text += rest[0];
            used = 1;
        }
        rest.remove_prefix(used);
    }
    return text;
}

class Scanner {
public:
    Scanner(const Markup& markup, std::string_view bytes) : markup_(markup), rest_(bytes) {}

    /// Json has checked the syntax and the limits already.
    Node json_value() {
        skip_json_filling();
        Node node;
        const char* start = rest_.data();
        if (take("\"")) {
            node.kind = Kind::string;
            std::size_t length = 0;
            while (rest_[length] != '"') length += rest_[length] == '\\' ? 2 : 1;
            node.inner = take(length);
            take(1);
        } else if (take("{") || take("[")) {
            node.kind = *start == '{' ? Kind::object : Kind::list;
            for (skip_json_filling(); !take("}") && !take("]"); skip_json_filling()) {
                node.children.push_back(node.kind == Kind::object ? json_member() : json_value());
            }
            node.inner = span(start + 1, rest_.data() - 1);
        } else {
            node.inner = take(rest_.find_first_of(" \t\r\n,]}/"));
        }
        node.whole = span(start, rest_.data());
        return node;
    }

    Node xml_document() {
        skip_to_tag();
        return xml_element(1);
    }

private:
    bool take(std::string_view word) { return rest_.starts_with(word) && !take(word.size()).empty(); }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Also passes over `end`.
    std::string_view take_until(std::string_view end) {
        const std::size_t length = rest_.find(end);
        if (length == std::string_view::npos) fail("the file is cut short");
        return take(length + end.size()).substr(0, length);
    }

    [[noreturn]] void fail(std::string_view cause) const { markup_.fail(rest_, fmt::format("bad XML: {}", cause)); }

    void skip_json_filling() {
        for (;;) {
            take(rest_.find_first_not_of(" \t\r\n\xef\xbb\xbf,:"));
            if (take("//")) {
                take(rest_.find_first_of("\r\n"));
            } else if (take("/*")) {
                take_until("*/");
            } else {
                return;
            }
        }
    }

    Node json_member() {
        const Node key = json_value();
        Node member = json_value();
        member.name = key.inner;
        member.whole = span(key.whole.data(), rest_.data());
        return member;
    }

    /// Stops after the "<" of the next start tag or end tag.
    void skip_to_tag() {
        for (;;) {
            take_until("<");
            if (take("!--")) {
                take_until("-->");
            } else if (take("![CDATA[")) {
                take_until("]]>");
            } else if (take("!") || take("?")) {
                take_until(">");
            } else {
                return;
            }
        }
    }

    Node xml_named(Kind kind) {
        if (++count_ > Json::max_values) fail("too many tags and attributes");
        const std::string_view name = take(rest_.find_first_of(" \t\r\n=/<>"));
        if (name.empty()) fail(rest_.empty() ? "the file is cut short" : "a name is missing");
        return {.kind = kind, .name = name};
    }

    Node xml_attribute() {
        Node node = xml_named(Kind::attribute);
        take(rest_.find_first_not_of(" \t\r\n="));
        const std::string_view quote = take(1);
        if (quote != "\"" && quote != "'") fail("a value in quotes is missing");
        node.inner = take_until(quote);
        node.whole = span(node.name.data(), rest_.data());
        return node;
    }

    Node xml_element(int depth) {
        if (depth > Json::max_depth) fail("the tags nest too deeply");
        Node node = xml_named(Kind::element);
        for (take(rest_.find_first_not_of(blanks)); !take("/>"); take(rest_.find_first_not_of(blanks))) {
            if (!take(">")) {
                node.children.push_back(xml_attribute());
                continue;
            }
            const char* start = rest_.data();
            for (skip_to_tag(); !take("/"); skip_to_tag()) node.children.push_back(xml_element(depth + 1));
            node.inner = span(start, rest_.data() - 2);
            if (xml_named(Kind::element).name != node.name) fail(in_quotes(node.name) + " is not closed");
            take_until(">");
            break;
        }
        node.whole = span(node.name.data() - 1, rest_.data());
        return node;
    }

    const Markup& markup_;
    std::string_view rest_;
    int count_ = 0;
};

}  // namespace

char first_character(std::string_view bytes) {
    const std::size_t first = bytes.find_first_not_of(blanks_and_mark);
    return first == std::string_view::npos ? '\0' : bytes[first];
}

const Node* Node::find(std::string_view child) const {
    const auto found = std::ranges::find(children, child, &Node::name);
    return found == children.end() ? nullptr : &*found;
}

std::string Node::text() const {
    if (kind == Kind::string) return Json::parse({name, span(inner.data() - 1, end_of(inner) + 1)}).text();
    return kind >= Kind::element ? unescape_xml(inner) : std::string(inner);
}

std::string Node::text(std::string_view child) const {
    const Node* found = find(child);
    return found ? found->text() : "";
}

Markup::Markup(File file) : file_(file) {
    if (first_character(file.bytes) == '<' && file.bytes.size() <= Json::max_bytes) {
        root_ = Scanner(*this, file.bytes).xml_document();
    } else {
        static_cast<void>(Json::parse(file));
        root_ = Scanner(*this, file.bytes).json_value();
    }
}

void Markup::fail(std::string_view part, std::string_view cause) const {
    const auto line = 1 + std::ranges::count(span(file_.bytes.data(), part.data()), '\n');
    throw Error(fmt::format("{}:{}: {}", file_.name, line, cause));
}

std::string Markup::replace(std::string_view part, std::string_view source) const {
    return std::string(file_.bytes).replace(part.data() - file_.bytes.data(), part.size(), source);
}

std::string Markup::set(const Node& node, std::string_view text) const {
    return node.kind == Kind::element && node.inner.data() == nullptr ? append(node, escape(text))
                                                                      : replace(node.inner, escape(text));
}

std::string Markup::append(const Node& parent, std::string_view source) const {
    // An element such as <objectgroup/> must first be given an end tag.
    if (parent.inner.data() == nullptr) {
        return replace(parent.whole.substr(parent.whole.size() - 2), fmt::format(">{}</{}>", source, parent.name));
    }
    if (parent.children.empty() || parent.children.back().kind == Kind::attribute) {
        return replace(parent.inner.substr(0, 0), source);
    }
    const Node& last = parent.children.back();
    return replace(last.whole.substr(last.whole.size()), separator(last).append(source));
}

std::string Markup::insert_before(const Node& sibling, std::string_view source) const {
    return replace(sibling.whole.substr(0, 0), separator(sibling).insert(0, source));
}

std::string Markup::remove(const Node& parent, const Node& child) const {
    // In JSON one comma goes with it.
    if (!is_xml() && &child != &parent.children.back()) {
        return replace(span(child.whole.data(), (&child + 1)->whole.data()), "");
    }
    if (!is_xml() && &child != &parent.children.front()) {
        return replace(span(end_of((&child - 1)->whole), end_of(child.whole)), "");
    }
    return replace(span(child.whole.data() - separator(child).size() + (is_xml() ? 0 : 1), end_of(child.whole)), "");
}

std::string Markup::escape(std::string_view text) const {
    if (!is_xml()) {
        const std::string quoted = JsonWriter().value(text).text();
        return quoted.substr(1, quoted.size() - 2);
    }
    std::string source;
    for (const char& letter : text) {
        const auto* entity = std::ranges::find(entities, letter, &Entity::letter);
        source += entity == entities.end() ? std::string_view(&letter, 1) : entity->source;
    }
    return source;
}

std::string Markup::separator(const Node& item) const {
    const std::string_view before = span(file_.bytes.data(), item.whole.data());
    return std::string(is_xml() ? "" : ",").append(before.substr(before.find_last_not_of(blanks) + 1));
}

}  // namespace upright

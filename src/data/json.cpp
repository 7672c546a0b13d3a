#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <upright/data/json.hpp>
#include <upright/data/text.hpp>
#include <upright/data/utf8.hpp>

namespace upright {

// A tree of our own, filled by nlohmann's SAX parser: it keeps the file's order in linear time, which ordered_json
// does not, and stops at the depth limit before anything deep is built.
struct Json::Node {
    enum class Kind : std::uint8_t { null, flag, number, text, list, object };

    Kind kind = Kind::null;
    double number = 0;
    std::string key;
    std::string text;
    std::vector<Node> children;

    /// Writes the way from here to `target` into `place`, if it lies below.
    bool locate(const Node* target, std::string& place) const {
        if (this == target) return true;
        for (std::size_t i = 0; i < children.size(); ++i) {
            if (!children[i].locate(target, place)) continue;
            place.insert(0, kind == Kind::list ? fmt::format("[{}]", i) : "." + children[i].key);
            return true;
        }
        return false;
    }
};

struct Json::Document {
    using Kind = Node::Kind;
    using Parsed = nlohmann::json;

    std::string file;
    Node root;
    std::vector<Node*> open;
    std::string next_key;
    int values = 0;

    [[noreturn]] void fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", file, cause)); }

    bool add(Kind kind, double number = 0, std::string text = {}) {
        if (++values > max_values) fail(fmt::format("more than {} values", max_values));
        // One more would double the list's memory.
        constexpr std::size_t longest_list = 1 << 20;
        if (!open.empty() && open.back()->children.size() == longest_list) {
            fail(fmt::format("more than {} values in one list", longest_list));
        }
        Node& node = open.empty() ? root : open.back()->children.emplace_back();
        node = {kind, number, std::exchange(next_key, {}), std::move(text), {}};
        if (kind == Kind::list || kind == Kind::object) open.push_back(&node);
        if (open.size() > max_depth) fail(fmt::format("nested more than {} deep", max_depth));
        return true;
    }

    bool null() { return add(Kind::null); }
    bool boolean(bool value) { return add(Kind::flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add(Kind::number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Kind::number, static_cast<double>(value)); }
    bool number_float(double value, const std::string&) { return add(Kind::number, value); }
    bool string(std::string& value) { return add(Kind::text, 0, std::move(value)); }
    static bool binary(Parsed::binary_t&) { return false; }
    bool start_object(std::size_t) { return add(Kind::object); }
    bool start_array(std::size_t) { return add(Kind::list); }
    bool end_object() { return end_array(); }
    bool end_array() {
        open.pop_back();
        return true;
    }
    bool key(std::string& name) {
        next_key = std::move(name);
        return true;
    }
    bool parse_error(std::size_t, const std::string&, const Parsed::exception& fault) const {
        const std::string_view message = fault.what();  // "[json.exception.parse_error.101] parse error at line 1..."
        fail(message.substr(message.find("] ") + 2, 300));
    }
};

Json::Json(std::shared_ptr<const Document> document, const Node* node) : document_(std::move(document)), node_(node) {}

Json Json::parse(File file) {
    const auto document = std::make_shared<Document>();
    document->file = file.name;
    if (file.bytes.size() > max_bytes) document->fail(fmt::format("larger than {} MB", max_bytes >> 20));
    try {
        nlohmann::json::sax_parse(file.bytes, document.get(), nlohmann::json::input_format_t::json, true, true);
    } catch (const Error&) {
        // The parser's own message would speak of a stray byte, and hold it.
        check_utf8(file);
        throw;
    }
    return {document, &document->root};
}

void Json::fail(std::string_view cause) const {
    std::string place;
    document_->root.locate(node_, place);
    if (place.starts_with('.')) place.erase(0, 1);
    document_->fail(place.empty() ? std::string(cause) : fmt::format("{}: {}", place, cause));
}

bool Json::is_object() const { return node_->kind == Node::Kind::object; }
bool Json::is_list() const { return node_->kind == Node::Kind::list; }
bool Json::is_text() const { return node_->kind == Node::Kind::text; }
bool Json::is_number() const { return node_->kind == Node::Kind::number; }
bool Json::is_flag() const { return node_->kind == Node::Kind::flag; }

const std::string& Json::key() const { return node_->key; }

Json Json::operator[](std::string_view key) const {
    if (auto member = find(key)) return *member;
    fail(fmt::format("{} is missing", in_quotes(key)));
}

std::optional<Json> Json::find(std::string_view key) const {
    if (!is_object()) fail("expected an object in { }");
    std::optional<Json> found;
    for (const Node& child : node_->children) {
        if (child.key != key) continue;
        if (found) fail(fmt::format("{} is given twice", in_quotes(key)));
        found = Json(document_, &child);
    }
    return found;
}

std::vector<Json> Json::children() const {
    std::vector<Json> all;
    all.reserve(node_->children.size());
    for (const Node& child : node_->children) all.push_back({document_, &child});
    return all;
}

std::vector<Json> Json::members() const {
    if (!is_object()) fail("expected an object in { }");
    return children();
}

void Json::allow_only(std::span<const std::string_view> keys) const {
    for (const Json& member : members()) {
        if (std::find(keys.begin(), keys.end(), member.key()) == keys.end()) {
            fail(unknown_name("field", member.key(), keys));
        }
    }
}

std::vector<Json> Json::items(int fewest, int most) const {
    if (!is_list()) fail("expected a list in [ ]");
    const int count = static_cast<int>(node_->children.size());
    if (count < fewest) fail(fmt::format("has {} items, but needs at least {}", count, fewest));
    if (count > most) fail(fmt::format("has {} items, but may have at most {}", count, most));
    return children();
}

std::int64_t Json::long_integer(std::int64_t least, std::int64_t most) const {
    const double value = node_->number;
    if (!is_number() || value != std::floor(value)) fail("expected a whole number");
    if (std::abs(value) > 0x1p53 || value < static_cast<double>(least) || value > static_cast<double>(most)) {
        fail(fmt::format("{} is not from {} to {}", value, least, most));
    }
    return static_cast<std::int64_t>(value);
}

float Json::number(float least, float most) const {
    if (!is_number()) fail("expected a number");
    // Compared as a float, so that 0.1 passes a limit of 0.1f.
    const auto value = static_cast<float>(std::clamp(node_->number, -3e38, 3e38));
    if (value < least || value > most) fail(fmt::format("{} is not from {} to {}", node_->number, least, most));
    return value;
}

bool Json::flag() const {
    if (!is_flag()) fail("expected true or false");
    return node_->number != 0;
}

const std::string& Json::text() const {
    if (!is_text()) fail("expected text in quotes");
    return node_->text;
}

Vec2 Json::point(float least, float most) const {
    const auto pair = items(2, 2);
    return {pair[0].number(least, most), pair[1].number(least, most)};
}

int Json::choice(std::span<const std::string_view> choices) const {
    const int index = find_name(text(), choices);
    if (index < 0) fail(unknown_name("value", text(), choices));
    return index;
}

int Json::integer_or(std::string_view key, int fallback, int least, int most) const {
    const auto member = find(key);
    return member ? member->integer(least, most) : fallback;
}

float Json::number_or(std::string_view key, float fallback, float least, float most) const {
    const auto member = find(key);
    return member ? member->number(least, most) : fallback;
}

bool Json::flag_or(std::string_view key, bool fallback) const {
    const auto member = find(key);
    return member ? member->flag() : fallback;
}

std::string Json::text_or(std::string_view key, std::string_view fallback) const {
    const auto member = find(key);
    return member ? member->text() : std::string(fallback);
}

JsonWriter& JsonWriter::raw(std::string_view token) {
    if (std::exchange(needs_comma_, true)) text_ += ", ";
    text_ += token;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    raw({&bracket, 1}).needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    text_ += bracket;
    needs_comma_ = true;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name).text_ += ": ";
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::value(std::int64_t number) { return raw(fmt::format_int(number).c_str()); }

JsonWriter& JsonWriter::value(float number) {
    // Adding zero turns -0 into 0.
    return std::isfinite(number) ? raw(fmt::format("{}", number + 0.f)) : null();
}

JsonWriter& JsonWriter::value(const Json& json) {
    if (json.is_text()) return value(std::string_view(json.text()));
    if (json.is_flag()) return value(json.flag());
    if (json.is_number()) return raw(fmt::format("{}", json.node_->number));
    if (!json.is_list() && !json.is_object()) return null();
    open(json.is_list() ? '[' : '{');
    for (const Json& child : json.children()) json.is_list() ? value(child) : field(child.key(), child);
    return close(json.is_list() ? ']' : '}');
}

JsonWriter& JsonWriter::value(std::string_view text) {
    return raw(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace upright

// JSON for tuning tables and saved data. Every read states what it accepts, so that a bad value never reaches the
// rules, and the message names the file and the place: `tuning.json: waves[2].speed: 900 is not from 0 to 20`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>
#include <upright/error.hpp>
#include <upright/math/vec.hpp>
#include <vector>

namespace upright {

/// A value inside a parsed file. Cheap to copy.
class Json {
public:
    static constexpr int max_depth = 64;
    static constexpr int max_values = 1'100'000;
    static constexpr std::size_t max_bytes = std::size_t{16} << 20;

    /// Comments and a byte order mark are allowed.
    [[nodiscard]] static Json parse(File file);

    /// A member that must be there.
    [[nodiscard]] Json operator[](std::string_view key) const;
    [[nodiscard]] std::optional<Json> find(std::string_view key) const;
    /// An object's members, in the file's order. Each one's `key()` is its name.
    [[nodiscard]] std::vector<Json> members() const;
    [[nodiscard]] const std::string& key() const;
    /// Fails on a member with any other name, which catches a misspelt optional one.
    void allow_only(std::span<const std::string_view> keys) const;
    void allow_only(std::initializer_list<std::string_view> keys) const { allow_only(std::span(keys)); }

    [[nodiscard]] std::vector<Json> items(int fewest = 0, int most = max_values) const;
    [[nodiscard]] int integer(int least, int most) const { return static_cast<int>(long_integer(least, most)); }
    /// Up to 2^53, where JSON's whole numbers end.
    [[nodiscard]] std::int64_t long_integer(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] float number(float least, float most) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] const std::string& text() const;
    /// `[x, y]`, both within the range.
    [[nodiscard]] Vec2 point(float least, float most) const;
    /// The index of this text among `choices`, in any letter case.
    [[nodiscard]] int choice(std::span<const std::string_view> choices) const;

    // A member that may be left out.
    [[nodiscard]] int integer_or(std::string_view key, int fallback, int least, int most) const;
    [[nodiscard]] float number_or(std::string_view key, float fallback, float least, float most) const;
    [[nodiscard]] bool flag_or(std::string_view key, bool fallback) const;
    [[nodiscard]] std::string text_or(std::string_view key, std::string_view fallback) const;

    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_number() const;
    [[nodiscard]] bool is_flag() const;

    /// Throws Error("FILE: PLACE: cause").
    [[noreturn]] void fail(std::string_view cause) const;

private:
    friend class JsonWriter;
    struct Document;
    struct Node;

    Json(std::shared_ptr<const Document> document, const Node* node);
    [[nodiscard]] std::vector<Json> children() const;

    std::shared_ptr<const Document> document_;
    const Node* node_;
};

/// Writes JSON on one line: `out.begin_object().key("x").value(1).end_object()`.
class JsonWriter {
public:
    JsonWriter& begin_object() { return open('{'); }
    JsonWriter& end_object() { return close('}'); }
    JsonWriter& begin_list() { return open('['); }
    JsonWriter& end_list() { return close(']'); }
    JsonWriter& key(std::string_view name);

    JsonWriter& null() { return raw("null"); }
    JsonWriter& value(bool flag) { return raw(flag ? "true" : "false"); }
    JsonWriter& value(int number) { return value(std::int64_t{number}); }
    JsonWriter& value(std::int64_t number);
    /// In the fewest digits that read back the same. NaN and infinity become null.
    JsonWriter& value(float number);
    JsonWriter& value(std::string_view text);
    JsonWriter& value(const char* text) { return value(std::string_view(text)); }
    JsonWriter& value(Vec2 point) { return begin_list().value(point.x).value(point.y).end_list(); }
    /// A value that was read, with all that it holds.
    JsonWriter& value(const Json& json);

    template <class T>
    JsonWriter& field(std::string_view name, const T& content) {
        return key(name).value(content);
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    JsonWriter& raw(std::string_view token);

    std::string text_;
    bool needs_comma_ = false;
};

}  // namespace upright

// Reads a game's numbers from JSON into a struct. Each field is written once, with the values that it accepts, and its
// name is its key in the file:
//
//     struct Gun : tuned::Table {
//         UPRIGHT_TUNED(speed, tuned::Real{1, 12});
//         UPRIGHT_TUNED(shots, tuned::Default{tuned::Int{1, 16}, 1});
//     };
//     struct Tuning : tuned::Table {
//         UPRIGHT_TUNED(lives, tuned::Int{1, 99});
//         UPRIGHT_TUNED(guns, tuned::array<4>(tuned::table<Gun>));
//     };
//     const Tuning tuning = tuned::table<Tuning>(setup.json("tuning.json"));
//
// A missing or faulty value throws Error, which names the file and the place. A reader is anything that can be called
// with a `const Json&`, so a function of your own is one too.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <upright/data/json.hpp>
#include <vector>

/// Declares a field of a `tuned::Table`. Its type is whatever the reader returns.
#define UPRIGHT_TUNED(name, ...) \
    decltype((__VA_ARGS__)(std::declval<const ::upright::Json&>())) name = read_field(#name, __VA_ARGS__)

namespace upright::tuned {

/// Reads a whole number in a range.
struct Int {
    int least;
    int most;
    int operator()(const Json& json) const { return json.integer(least, most); }
};

/// Reads any number in a range, as a float.
struct Real {
    float least;
    float most;
    float operator()(const Json& json) const { return json.number(least, most); }
};

/// Reads `[x, y]`, with both in a range.
struct Point {
    float least;
    float most;
    Vec2 operator()(const Json& json) const { return json.point(least, most); }
};

/// Reads true or false.
inline bool flag(const Json& json) { return json.flag(); }

/// Reads one of the names, as the enum value in the same place.
template <class Enum>
struct OneOf {
    std::span<const std::string_view> names;
    Enum operator()(const Json& json) const { return static_cast<Enum>(json.choice(names)); }
};

/// Reads a list of from `fewest` to `most` items, as a vector.
template <class Reader>
struct List {
    Reader item;
    int fewest;
    int most;
    auto operator()(const Json& json) const -> std::vector<decltype(item(json))> {
        std::vector<decltype(item(json))> values;
        for (const Json& each : json.items(fewest, most)) values.push_back(item(each));
        return values;
    }
};
template <class Reader>
List(Reader, int, int) -> List<Reader>;

/// Reads a list of exactly `Count` items, as an array. `array<Count>(reader)` makes one.
template <int Count, class Reader>
struct Array {
    Reader item;
    auto operator()(const Json& json) const -> std::array<decltype(item(json)), Count> {
        std::array<decltype(item(json)), Count> values{};
        auto next = values.begin();
        for (const Json& each : json.items(Count, Count)) *next++ = item(each);
        return values;
    }
};
/// A reader of exactly `Count` items.
template <int Count, class Reader>
constexpr Array<Count, Reader> array(Reader item) {
    return {item};
}

/// Makes a field optional: it has the fallback where the file leaves it out. The field has the fallback's type.
template <class Reader, class Value>
struct Default {
    Reader reader;
    Value fallback;
    Value operator()(const Json& json) const { return reader(json); }
};
template <class Reader, class Value>
Default(Reader, Value) -> Default<Reader, Value>;

/// Like `Default`, but a field that is left out is first looked for in the parent that was given to `child_table`.
template <class Reader, class Value>
struct Inherited {
    static constexpr bool inherits = true;
    Reader reader;
    Value fallback;
    Value operator()(const Json& json) const { return reader(json); }
};
template <class Reader, class Value>
Inherited(Reader, Value) -> Inherited<Reader, Value>;

/// For a field that has been renamed. It is also read under its old key, which stored replays still hold. For an
/// optional field, put this inside the `Default`.
template <class Reader>
struct Renamed {
    std::string_view old_key;
    Reader reader;
    auto operator()(const Json& json) const -> decltype(reader(json)) { return reader(json); }
};
template <class Reader>
Renamed(std::string_view, Reader) -> Renamed<Reader>;

namespace detail {

struct Field {
    std::string_view key;
    std::string_view old_key;
    bool required = true;
    bool inherits = false;
};

/// The object that a table is being read from.
class Source {
public:
    /// A strict source refuses the keys that no field asks for.
    Source(const Json& json, bool strict, const Json* parent) : json_(json), parent_(parent), strict_(strict) {}

    /// The field's value, if the object or its parent has one.
    [[nodiscard]] std::optional<Json> find(const Field& field);
    /// Throws Error for an unknown key, or else for a missing one. A key that is misspelt is both.
    void check_keys() const;

private:
    const Json& json_;
    const Json* parent_;
    bool strict_;
    std::vector<std::string_view> keys_;
    std::string_view missing_;
};

template <class Reader>
std::string_view old_key_of(const Reader& reader) {
    if constexpr (requires { reader.old_key; }) {
        return reader.old_key;
    } else if constexpr (requires { reader.fallback; }) {
        return old_key_of(reader.reader);
    } else {
        return {};
    }
}

}  // namespace detail

/// The base of a struct with `UPRIGHT_TUNED` fields. In one that is made without `table`, each field starts at its
/// default or at zero.
struct Table {
    /// This is set only while the fields are being read.
    detail::Source* source = nullptr;

    /// For a member that is a table too, and has its keys in this same object: `Gun gun = read_inline<Gun>();`
    template <class T>
    [[nodiscard]] T read_inline() const {
        T fields{Table{source}};
        fields.source = nullptr;
        return fields;
    }

    /// `UPRIGHT_TUNED` calls this. Were it protected, Clang 22 would refuse that call.
    template <class Reader>
    auto read_field(std::string_view key, const Reader& reader) const -> decltype(reader(std::declval<const Json&>())) {
        constexpr bool has_fallback = requires { reader.fallback; };
        constexpr bool inherits = requires { reader.inherits; };
        if (source) {
            const std::optional<Json> value = source->find(
                {.key = key, .old_key = detail::old_key_of(reader), .required = !has_fallback, .inherits = inherits});
            if (value) return reader(*value);
        }
        if constexpr (has_fallback) {
            return reader.fallback;
        } else {
            return {};
        }
    }
};

namespace detail {

template <class T>
T read_table(const Json& json, bool strict, const Json* parent) {
    Source source(json, strict, parent);
    T fields{Table{&source}};
    fields.source = nullptr;
    source.check_keys();
    return fields;
}

}  // namespace detail

/// Reads a JSON object into a struct that is derived from Table. Keys that the struct lacks are ignored.
template <class T>
T table(const Json& json) {
    return detail::read_table<T>(json, false, nullptr);
}

/// Like `table`, but a key that the struct lacks is an error. That catches a key which is misspelt.
template <class T>
T strict_table(const Json& json) {
    return detail::read_table<T>(json, true, nullptr);
}

/// Like `strict_table`, for an object that takes the `Inherited` fields which it leaves out from another.
template <class T>
T child_table(const Json& json, const Json& parent) {
    return detail::read_table<T>(json, true, &parent);
}

}  // namespace upright::tuned

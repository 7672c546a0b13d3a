// What a game can save, as a lasting value or in a checkpoint: numbers, bools, enums, text, Vec2, Cell, Rect, Color,
// Random and Grid; optionals, pairs, arrays, vectors, sets and maps of those; and structs. A plain struct is saved
// member by member, in order. Any struct can instead name its fields, once for both saving and loading, and may then
// gain, lose or reorder them in an update:
//
//     void saved_fields(SavedFields& field) {
//         field("stage", stage);
//         field("bag", bag);
//     }
//
// A value or a field that is missing, or of another type than the game asks for, keeps its default.
#pragma once

#include <bit>
#include <map>
#include <upright/data/json.hpp>
#include <upright/math/grid.hpp>
#include <upright/math/random.hpp>
#include <upright/play/saved_encoding.hpp>

namespace upright {

namespace detail {

template <class T>
void write_value(ValueWriter& out, const T& value);
/// Gives false, and changes nothing, if what is there is not of that type.
template <class T>
bool read_value(const ValueReader& in, T& value);

}  // namespace detail

/// Is passed to a struct's `saved_fields`, and either saves or loads each field that it is given.
class SavedFields {
public:
    explicit SavedFields(detail::ValueWriter& out) : out_(&out) {}
    explicit SavedFields(const detail::ValueReader& in) : in_(in) {}

    template <class T>
    void operator()(std::string_view name, T& value) {
        if (out_) {
            out_->text(name);
            detail::write_value(*out_, value);
        } else {
            detail::read_value(in_.field(name), value);
        }
    }

private:
    detail::ValueWriter* out_ = nullptr;
    detail::ValueReader in_;
};

/// One value of any type that can be saved.
class SavedValue {
public:
    /// Makes one that holds nothing.
    SavedValue() = default;
    template <class T>
    SavedValue(const T& value) {
        detail::ValueWriter out(bytes);
        detail::write_value(out, value);
    }
    /// Takes an object as a struct with named fields, and a list as any kind of list or as a plain struct.
    [[nodiscard]] static SavedValue from_json(const Json& json);

    /// Gives it as the type of `fallback`, or gives `fallback` if it is missing or of another type.
    template <class T>
    [[nodiscard]] T value_or(T fallback) const {
        detail::read_value(detail::ValueReader(bytes), fallback);
        return fallback;
    }
    void write_json(JsonWriter& out) const;

    friend bool operator==(const SavedValue&, const SavedValue&) = default;

    /// The form that docs/stored-data.md describes. It is empty for a value that is missing.
    std::string bytes;
};

/// Lasting values by name: `{{"gold", 100}, {"name", "Zoë"}}`.
using SavedValues = std::map<std::string, SavedValue, std::less<>>;

namespace detail {

template <class T>
concept NamesFields = requires(T& value, SavedFields& field) {
    value.saved_fields(field);
};
template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept Iterable = requires(T& items) {
    std::begin(items);
    std::end(items);
};
template <class T>
concept Growable = requires(T& items, typename T::value_type item) {
    items.insert(items.end(), item);
};
template <class T>
inline constexpr bool is_grid = false;
template <class T>
inline constexpr bool is_grid<Grid<T>> = true;

/// Gives references to the parts of a value that is saved as a list of fixed length.
template <class T>
auto parts_of(T& value) {
    using Bare = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Bare, Vec2>) {
        return std::tie(value.x, value.y);
    } else if constexpr (std::is_same_v<Bare, Rect>) {
        return std::tie(value.x, value.y, value.w, value.h);
    } else if constexpr (requires { std::tuple_size<Bare>::value; }) {
        return std::apply([](auto&... parts) { return std::tie(parts...); }, value);
    } else if constexpr (std::is_aggregate_v<Bare>) {
        return members_of(value);
    } else {
        static_assert(sizeof(T) == 0, "To be saved, this type needs: void saved_fields(SavedFields& field)");
        return std::tie();
    }
}

template <class T>
void write_list(ValueWriter& out, const T& value) {
    const std::size_t start = out.begin(ValueKind::list);
    if constexpr (is_grid<T>) write_value(out, value.size());
    if constexpr (Iterable<T>) {
        for (const auto& item : value) write_value<std::iter_value_t<decltype(std::begin(value))>>(out, item);
    } else {
        std::apply([&](const auto&... parts) { (write_value(out, parts), ...); }, parts_of(value));
    }
    out.end(start);
}

template <class T>
void write_value(ValueWriter& out, const T& value) {
    if constexpr (NamesFields<T>) {
        const std::size_t start = out.begin(ValueKind::record);
        SavedFields fields(out);
        // The one list serves for loading too, so it is not const. Saving changes nothing.
        const_cast<T&>(value).saved_fields(fields);
        out.end(start);
    } else if constexpr (std::is_same_v<T, bool>) {
        out.mark(value ? ValueKind::yes : ValueKind::no);
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
        out.whole(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        out.real(static_cast<double>(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        out.text(value);
    } else if constexpr (std::is_same_v<T, Random>) {
        write_value(out, value.state());
    } else if constexpr (Optional<T>) {
        if (value) write_value(out, *value);
        if (!value) out.mark(ValueKind::nothing);
    } else {
        write_list(out, value);
    }
}

/// The items of a map have constant keys, which cannot be read into.
template <class Items>
auto blank_item() {
    if constexpr (requires { typename Items::mapped_type; }) {
        return std::pair<typename Items::key_type, typename Items::mapped_type>();
    } else {
        return typename Items::value_type{};
    }
}

template <class T>
bool read_grid(const ValueReader& first, Grid<T>& grid) {
    Size size;
    std::int64_t cells = 0;
    for (ValueReader in = first.next(); in.present(); in = in.next()) ++cells;
    if (!read_value(first, size) || size.w < 0 || size.h < 0 || std::int64_t{size.w} * size.h != cells) return false;
    grid = Grid<T>(size);
    ValueReader in = first;
    for (auto&& cell : grid) {
        T value{};
        read_value(in = in.next(), value);
        cell = std::move(value);
    }
    return true;
}

/// Where the length is fixed, parts that are missing keep their defaults, so an array or a plain struct may grow.
template <class T>
bool read_list(ValueReader in, T& value) {
    const auto read_part = [&in](auto& part) { read_value(std::exchange(in, in.next()), part); };
    if constexpr (is_grid<T>) {
        return read_grid(in, value);
    } else if constexpr (Growable<T>) {
        T items;
        for (; in.present(); in = in.next()) {
            auto item = blank_item<T>();
            if (!read_value(in, item)) return false;
            items.insert(items.end(), std::move(item));
        }
        value = std::move(items);
    } else if constexpr (Iterable<T>) {
        for (auto& item : value) read_part(item);
    } else {
        std::apply([&](auto&... parts) { (read_part(parts), ...); }, parts_of(value));
    }
    return true;
}

template <class T>
bool read_number(const ValueReader& in, T& value) {
    if constexpr (std::is_floating_point_v<T>) {
        const std::optional<double> number = in.real(static_cast<double>(value));
        if (number) value = static_cast<T>(*number);
        return number.has_value();
    } else {
        using Whole = typename std::conditional_t<std::is_enum_v<T>, std::underlying_type<T>, std::decay<T>>::type;
        const std::optional<std::int64_t> number = in.whole(static_cast<std::int64_t>(value));
        if (number) value = static_cast<T>(clamped_to<Whole>(*number));
        return number.has_value();
    }
}

template <class T>
bool read_optional(const ValueReader& in, std::optional<T>& value) {
    if (in.kind() == ValueKind::nothing) {
        value.reset();
        return true;
    }
    T inner = value.value_or(T{});
    if (!read_value(in, inner)) return false;
    value = std::move(inner);
    return true;
}

template <class T>
bool read_value(const ValueReader& in, T& value) {
    if (!in.present()) return false;
    if constexpr (NamesFields<T>) {
        if (in.kind() != ValueKind::record) return false;
        SavedFields fields(in);
        value.saved_fields(fields);
        return true;
    } else if constexpr (std::is_same_v<T, bool>) {
        if (in.kind() != ValueKind::yes && in.kind() != ValueKind::no) return false;
        value = in.kind() == ValueKind::yes;
        return true;
    } else if constexpr (std::is_enum_v<T> || std::is_arithmetic_v<T>) {
        return read_number(in, value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        static_assert(std::is_same_v<T, std::string>, "Saved text must be loaded into a std::string");
        const std::optional<std::string_view> text = in.text();
        if (text) value = *text;
        return text.has_value();
    } else if constexpr (std::is_same_v<T, Random>) {
        const std::optional<std::int64_t> state = in.whole();
        if (state) value = std::bit_cast<Random>(*state);
        return state.has_value();
    } else if constexpr (Optional<T>) {
        return read_optional(in, value);
    } else {
        return in.kind() == ValueKind::list && read_list(in.inside(), value);
    }
}

}  // namespace detail

}  // namespace upright

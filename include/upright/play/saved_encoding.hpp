// How a game's values are turned into bytes and back, for saved_value.hpp. A game needs nothing from here.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace upright::detail {

/// The first byte of a value. An `offset` is what has been earned where nothing was saved, and adds to the default.
enum class ValueKind : std::uint8_t { nothing, no, yes, whole, offset, single, real, text, list, record };

/// Adds values to the end of a string, and allocates nothing while that has room.
class ValueWriter {
public:
    explicit ValueWriter(std::string& bytes) : bytes_(bytes) {}

    void mark(ValueKind kind) { bytes_ += static_cast<char>(kind); }
    void whole(std::int64_t number, ValueKind kind = ValueKind::whole);
    void real(double number);
    void text(std::string_view text);
    /// Begins a list, or a record, in which names and values take turns. Pass the result to `end`.
    [[nodiscard]] std::size_t begin(ValueKind kind);
    void end(std::size_t start);

private:
    std::string& bytes_;
};

/// Looks at the first of a row of values. It takes any bytes, and treats what makes no sense as the end of the row.
class ValueReader {
public:
    static constexpr int max_depth = 32;

    explicit ValueReader(std::string_view bytes = {}, int depth = 0);

    /// Is false at the end of the row.
    [[nodiscard]] bool present() const { return present_; }
    [[nodiscard]] ValueKind kind() const { return kind_; }
    /// Each of these gives nothing for a value of another kind. An offset is added to `fallback`.
    [[nodiscard]] std::optional<std::int64_t> whole(std::int64_t fallback = 0) const;
    [[nodiscard]] std::optional<double> real(double fallback = 0) const;
    [[nodiscard]] std::optional<std::string_view> text() const;

    [[nodiscard]] ValueReader next() const { return ValueReader(rest_, depth_); }
    /// The first value in a list or record.
    [[nodiscard]] ValueReader inside() const;
    [[nodiscard]] ValueReader field(std::string_view name) const;

private:
    bool present_ = false;
    ValueKind kind_ = ValueKind::nothing;
    std::string_view body_;
    std::string_view rest_;
    int depth_;
};

/// Adds, stopping at the ends of the range.
[[nodiscard]] std::int64_t saturated_sum(std::int64_t a, std::int64_t b);

template <class T>
[[nodiscard]] constexpr T clamped_to(std::int64_t number) {
    // All 64 bits of an unsigned number are kept, since it may be a seed or a set of flags.
    if constexpr (sizeof(T) >= sizeof(number)) return static_cast<T>(number);
    using Limits = std::numeric_limits<T>;
    return static_cast<T>(std::clamp<std::int64_t>(number, Limits::min(), Limits::max()));
}

struct AnyMember {
    template <class T>
    operator T() const;
};

/// The most initialisers, up to 25, that a plain struct takes. It may refuse fewer, if a member has no default.
template <class T, class... Members>
consteval int member_count() {
    if constexpr (sizeof...(Members) <= 24) {
        if (const int more = member_count<T, Members..., AnyMember>(); more > 0) return more;
    }
    return requires { T{Members{}...}; }
    ? sizeof...(Members) : 0;
}

/// Gives references to the members of a plain struct.
template <class T>
auto members_of(T& plain) {
    constexpr int count = member_count<std::remove_const_t<T>>();
    static_assert(count <= 24 && (count > 0 || std::is_empty_v<T>),
                  "A saved struct of more than 24 members needs: void saved_fields(SavedFields& field)");
#define UPRIGHT_TIE(number, ...)       \
    if constexpr (count == (number)) { \
        auto& [__VA_ARGS__] = plain;   \
        return std::tie(__VA_ARGS__);  \
    }
    UPRIGHT_TIE(1, a)
    UPRIGHT_TIE(2, a, b)
    UPRIGHT_TIE(3, a, b, c)
    UPRIGHT_TIE(4, a, b, c, d)
    UPRIGHT_TIE(5, a, b, c, d, e)
    UPRIGHT_TIE(6, a, b, c, d, e, f)
    UPRIGHT_TIE(7, a, b, c, d, e, f, g)
    UPRIGHT_TIE(8, a, b, c, d, e, f, g, h)
    UPRIGHT_TIE(9, a, b, c, d, e, f, g, h, i)
    UPRIGHT_TIE(10, a, b, c, d, e, f, g, h, i, j)
    UPRIGHT_TIE(11, a, b, c, d, e, f, g, h, i, j, k)
    UPRIGHT_TIE(12, a, b, c, d, e, f, g, h, i, j, k, l)
    UPRIGHT_TIE(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    UPRIGHT_TIE(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    UPRIGHT_TIE(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    UPRIGHT_TIE(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    UPRIGHT_TIE(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    UPRIGHT_TIE(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    UPRIGHT_TIE(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    UPRIGHT_TIE(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    UPRIGHT_TIE(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    UPRIGHT_TIE(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    UPRIGHT_TIE(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    UPRIGHT_TIE(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
#undef UPRIGHT_TIE
    if constexpr (count == 0 || count > 24) return std::tie();
}

}  // namespace upright::detail

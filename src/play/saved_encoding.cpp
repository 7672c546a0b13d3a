#include <bit>
#include <cmath>
#include <cstring>
#include <upright/play/saved_encoding.hpp>

namespace upright::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are stored as they lie in memory");

using Length = std::uint32_t;

template <class Number>
void append(std::string& bytes, Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

template <class Number>
Number number_in(std::string_view bytes) {
    Number number{};
    std::memcpy(&number, bytes.data(), sizeof number);
    return number;
}

/// The number of bytes in the LEB128 number at the start, or more than there are if it does not end.
std::size_t whole_length(std::string_view bytes) {
    constexpr std::size_t longest = 10;
    for (std::size_t at = 0; at < std::min(bytes.size(), longest); ++at) {
        if ((bytes[at] & 0x80) == 0) return at + 1;
    }
    return bytes.size() + 1;
}

std::int64_t whole_in(std::string_view bytes) {
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) bits |= static_cast<std::uint64_t>(bytes[at] & 0x7f) << 7 * at;
    return static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1)));
}

}  // namespace

std::int64_t saturated_sum(std::int64_t a, std::int64_t b) {
    using Limits = std::numeric_limits<std::int64_t>;
    if (b > 0 && a > Limits::max() - b) return Limits::max();
    if (b < 0 && a < Limits::min() - b) return Limits::min();
    return a + b;
}

void ValueWriter::whole(std::int64_t number, ValueKind kind) {
    mark(kind);
    // The sign goes in the lowest bit, so that small negative numbers are short too.
    std::uint64_t bits = static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
    for (; bits >= 0x80; bits >>= 7) bytes_ += static_cast<char>(bits | 0x80);
    bytes_ += static_cast<char>(bits);
}

void ValueWriter::real(double number) {
    // The bits of a NaN differ between machines.
    const float single = std::isnan(number) ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(number);
    if (std::isnan(number) || single == number) {
        mark(ValueKind::single);
        append(bytes_, single);
    } else {
        mark(ValueKind::real);
        append(bytes_, number);
    }
}

void ValueWriter::text(std::string_view text) {
    const std::size_t start = begin(ValueKind::text);
    bytes_ += text;
    end(start);
}

std::size_t ValueWriter::begin(ValueKind kind) {
    mark(kind);
    append(bytes_, Length{0});
    return bytes_.size();
}

void ValueWriter::end(std::size_t start) {
    const auto length = static_cast<Length>(bytes_.size() - start);
    std::memcpy(&bytes_[start - sizeof length], &length, sizeof length);
}

ValueReader::ValueReader(std::string_view bytes, int depth) : depth_(depth) {
    if (bytes.empty() || depth > max_depth) return;
    const auto kind = static_cast<ValueKind>(bytes[0]);
    bytes.remove_prefix(1);
    std::size_t length = 0;
    switch (kind) {
    case ValueKind::nothing:
    case ValueKind::no:
    case ValueKind::yes: break;
    case ValueKind::whole:
    case ValueKind::offset: length = whole_length(bytes); break;
    case ValueKind::single: length = sizeof(float); break;
    case ValueKind::real: length = sizeof(double); break;
    case ValueKind::text:
    case ValueKind::list:
    case ValueKind::record:
        if (bytes.size() < sizeof(Length)) return;
        length = number_in<Length>(bytes);
        bytes.remove_prefix(sizeof(Length));
        break;
    default: return;
    }
    if (length > bytes.size()) return;
    present_ = true;
    kind_ = kind;
    body_ = bytes.substr(0, length);
    rest_ = bytes.substr(length);
}

std::optional<std::int64_t> ValueReader::whole(std::int64_t fallback) const {
    if (kind_ == ValueKind::whole) return whole_in(body_);
    if (kind_ == ValueKind::offset) return saturated_sum(fallback, whole_in(body_));
    const std::optional<double> number = real();
    if (!number || *number != std::floor(*number) || std::abs(*number) >= 0x1p63) return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

std::optional<double> ValueReader::real(double fallback) const {
    if (kind_ == ValueKind::single) return number_in<float>(body_);
    if (kind_ == ValueKind::real) return number_in<double>(body_);
    if (kind_ == ValueKind::whole) return static_cast<double>(whole_in(body_));
    if (kind_ == ValueKind::offset) return fallback + static_cast<double>(whole_in(body_));
    return std::nullopt;
}

std::optional<std::string_view> ValueReader::text() const {
    return kind_ == ValueKind::text ? std::optional(body_) : std::nullopt;
}

ValueReader ValueReader::inside() const {
    return kind_ == ValueKind::list || kind_ == ValueKind::record ? ValueReader(body_, depth_ + 1) : ValueReader();
}

ValueReader ValueReader::field(std::string_view name) const {
    for (ValueReader key = inside(); key.present(); key = key.next().next()) {
        if (key.text() == name) return key.next();
    }
    return ValueReader();
}

}  // namespace upright::detail

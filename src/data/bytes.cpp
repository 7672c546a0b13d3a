#include <fmt/core.h>
#include <xxhash.h>

#include <bit>
#include <limits>
#include <upright/data/bytes.hpp>
#include <upright/error.hpp>

#include "data/compression.hpp"

namespace upright {

void ByteWriter::unsigned_number(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) bytes_ += static_cast<char>(value | 0x80);
    bytes_ += static_cast<char>(value);
}

// Zigzag, so that small negative numbers stay short.
void ByteWriter::integer(int value) {
    unsigned_number((static_cast<std::uint32_t>(value) << 1) ^ static_cast<std::uint32_t>(value >> 31));
}

void ByteWriter::number(float value) {
    for (int shift = 0; shift < 32; shift += 8)
        bytes_ += static_cast<char>(std::bit_cast<std::uint32_t>(value) >> shift);
}

void ByteWriter::text(std::string_view bytes) {
    count(bytes.size());
    raw(bytes);
}

void ByteReader::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: byte {}: {}", file_.name, position_, cause));
}

std::string_view ByteReader::raw(std::size_t count) {
    if (count > remaining()) fail("the data is cut short");
    position_ += count;
    return file_.bytes.substr(position_ - count, count);
}

std::uint64_t ByteReader::unsigned_number() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<std::uint8_t>(raw(1)[0]);
        value |= std::uint64_t{byte & 0x7fu} << shift;
        if (byte < 0x80) return value;
    }
    fail("a number is too long");
}

int ByteReader::integer(int least, int most) {
    const std::uint64_t zigzag = unsigned_number();
    const auto value = static_cast<std::int64_t>((zigzag >> 1) ^ (0 - (zigzag & 1)));
    if (value < least || value > most) fail(fmt::format("{} is not from {} to {}", value, least, most));
    return static_cast<int>(value);
}

int ByteReader::count(int most) {
    const std::uint64_t value = unsigned_number();
    if (value > static_cast<std::uint64_t>(most))
        fail(fmt::format("{} items are more than the limit of {}", value, most));
    if (value > remaining()) fail("the data is cut short");
    return static_cast<int>(value);
}

float ByteReader::number(float least, float most) {
    std::uint32_t bits = 0;
    for (const char byte : raw(4)) bits = bits >> 8 | std::uint32_t{static_cast<std::uint8_t>(byte)} << 24;
    const auto value = std::bit_cast<float>(bits);
    if (!(value >= least && value <= most)) fail(fmt::format("{} is not from {} to {}", value, least, most));
    return value;
}

std::string_view ByteReader::text() { return raw(count(std::numeric_limits<int>::max())); }

std::string deflate(std::string_view bytes) { return pack(bytes, Packing::zlib); }

std::string inflate(File file, std::size_t size) {
    std::optional<std::string> bytes = unpack(file.bytes, size);
    if (!bytes || bytes->size() != size) throw Error(fmt::format("{}: the compressed data is damaged", file.name));
    return std::move(*bytes);
}

std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace upright

// The tables of a TrueType or OpenType file. stb_truetype trusts every offset in a file, so all but the outlines is
// read here, where each read is checked.
#pragma once

#include <cstdint>
#include <upright/data/file.hpp>
#include <vector>

namespace upright::sfnt {

/// A part of a font file, whose numbers have their highest byte first. Reading past its end throws Error.
struct Table {
    std::string_view bytes;
    std::string_view file;
    std::string_view tag;

    [[noreturn]] void fail() const;
    [[nodiscard]] bool empty() const { return bytes.empty(); }

    [[nodiscard]] Table from(std::uint64_t offset) const;
    [[nodiscard]] Table part(std::uint64_t offset, std::uint64_t size) const;
    /// What the offset of 16 bits at that place points to.
    [[nodiscard]] Table follow(std::uint64_t place) const { return from(u16(place)); }

    [[nodiscard]] int u8(std::uint64_t place) const;
    [[nodiscard]] int u16(std::uint64_t place) const { return u8(place) << 8 | u8(place + 1); }
    [[nodiscard]] int i16(std::uint64_t place) const { return static_cast<std::int16_t>(u16(place)); }
    [[nodiscard]] std::uint64_t u32(std::uint64_t place) const {
        return std::uint64_t{0x10000} * u16(place) + u16(place + 2);
    }
};

/// The first of `count` sorted records whose key is at least `wanted`, or `count`.
template <class KeyOf>
std::uint64_t search(std::uint64_t count, std::uint64_t wanted, KeyOf key_of) {
    std::uint64_t low = 0;
    for (std::uint64_t high = count; low < high;) {
        const std::uint64_t middle = (low + high) / 2;
        if (static_cast<std::uint64_t>(key_of(middle)) < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

class Directory {
public:
    /// Of a collection, it takes the first font. The file must outlive it and its tables.
    explicit Directory(File file);

    /// It is empty if the font has no such table.
    [[nodiscard]] Table find(std::string_view tag) const;
    /// Throws Error if the font has no such table.
    [[nodiscard]] Table operator[](std::string_view tag) const;
    [[nodiscard]] File file() const { return file_; }

private:
    File file_;
    Table records_;
};

class CharacterMap {
public:
    explicit CharacterMap(const Directory& directory);
    /// Gives 0 for a character that the font lacks.
    [[nodiscard]] int glyph(char32_t character) const;

private:
    [[nodiscard]] int look_up(char32_t code) const;

    enum class Encoding : std::uint8_t { none, mac, symbol, basic_plane, unicode };

    Table map_;
    Encoding encoding_ = Encoding::none;
};

/// The pairs of the "kern" feature in GPOS, or else of the older "kern" table.
class Kerning {
public:
    explicit Kerning(const Directory& directory);
    /// In font units.
    [[nodiscard]] int between(int left, int right) const;

private:
    /// The subtables of each lookup.
    std::vector<std::vector<Table>> lookups_;
    std::vector<Table> old_tables_;
};

}  // namespace upright::sfnt

#include "draw/font/sfnt.hpp"

#include <fmt/core.h>

#include <upright/error.hpp>

namespace upright::sfnt {
namespace {

constexpr int directory_record = 16;

int segment_glyph(const Table& map, char32_t code) {
    const std::uint64_t segments = map.u16(6) / 2;
    const std::uint64_t segment = search(segments, code, [&](std::uint64_t i) { return map.u16(14 + 2 * i); });
    if (segment == segments) return 0;
    // The starts, the deltas and the offsets each have an array, after that of the ends.
    const auto place = [&](int array) { return 16 + 2 * (segments * array + segment); };
    const char32_t start = map.u16(place(1));
    const int offset = map.u16(place(3));
    if (code < start || code == 0xffff || offset == 0xffff) return 0;
    const int glyph = offset == 0 ? static_cast<int>(code) : map.u16(place(3) + offset + 2 * (code - start));
    return glyph == 0 ? 0 : (glyph + map.u16(place(2))) & 0xffff;
}

int group_glyph(const Table& map, char32_t code) {
    const auto group = [&](std::uint64_t i) { return map.from(16 + 12 * i); };
    const std::uint64_t found = search(map.u32(12), code, [&](std::uint64_t i) { return group(i).u32(4); });
    if (found == map.u32(12) || code < group(found).u32(0)) return 0;
    return static_cast<int>((group(found).u32(8) + code - group(found).u32(0)) & 0xffff);
}

}  // namespace

void Table::fail() const { throw Error(fmt::format("{}: the font's \"{}\" table is damaged", file, tag)); }

Table Table::from(std::uint64_t offset) const {
    if (offset > bytes.size()) fail();
    return {bytes.substr(offset), file, tag};
}

Table Table::part(std::uint64_t offset, std::uint64_t size) const {
    if (size > from(offset).bytes.size()) fail();
    return {bytes.substr(offset, size), file, tag};
}

int Table::u8(std::uint64_t place) const {
    if (place >= bytes.size()) fail();
    return static_cast<std::uint8_t>(bytes[place]);
}

Directory::Directory(File file) : file_(file) {
    const auto fail = [&](std::string_view cause) { return Error(fmt::format("{}: {}", file.name, cause)); };
    if (file.bytes.starts_with("wOF")) throw fail("a WOFF font cannot be read; use the font's .ttf or .otf file");
    Table header{file.bytes, file.name, "ttcf"};
    if (file.bytes.starts_with("ttcf")) header = header.from(header.u32(12));
    const std::string_view kind = header.bytes.substr(0, 4);
    if (kind != std::string_view("\0\1\0\0", 4) && kind != "OTTO" && kind != "true") {
        throw fail("not a TrueType or OpenType font");
    }
    if (header.bytes.size() < 12 || std::ssize(header.bytes) < 12 + directory_record * header.u16(4)) {
        throw fail("the font is cut short");
    }
    records_ = header.part(12, directory_record * header.u16(4));
}

Table Directory::find(std::string_view tag) const {
    for (Table record = records_; !record.empty(); record = record.from(directory_record)) {
        if (!record.bytes.starts_with(tag)) continue;
        if (record.u32(8) + record.u32(12) > file_.bytes.size()) {
            throw Error(fmt::format("{}: the font is cut short, in its \"{}\" table", file_.name, tag));
        }
        return Table{file_.bytes, file_.name, tag}.part(record.u32(8), record.u32(12));
    }
    return {{}, file_.name, tag};
}

Table Directory::operator[](std::string_view tag) const {
    const Table table = find(tag);
    if (table.empty()) throw Error(fmt::format("{}: the font has no \"{}\" table", file_.name, tag));
    return table;
}

CharacterMap::CharacterMap(const Directory& directory) {
    enum Platform : std::uint8_t { unicode, mac, windows = 3 };
    const Table cmap = directory["cmap"];
    for (int i = 0; i < cmap.u16(2); ++i) {
        const Table record = cmap.from(4 + 8 * i);
        const Table map = cmap.from(record.u32(4));
        const int format = map.u16(0);
        if (format != 0 && format != 4 && format != 6 && format != 12) continue;
        const int platform = record.u16(0);
        const int kind = record.u16(2);
        Encoding encoding = Encoding::none;
        if (platform == mac && kind == 0) encoding = Encoding::mac;
        if (platform == windows && kind == 0) encoding = Encoding::symbol;
        if (platform == unicode || (platform == windows && (kind == 1 || kind == 10))) {
            encoding = format == 12 ? Encoding::unicode : Encoding::basic_plane;
        }
        if (encoding < encoding_) continue;
        encoding_ = encoding;
        map_ = map;
    }
    if (encoding_ == Encoding::none) throw Error(fmt::format("{}: the font has no Unicode character map", cmap.file));
}

int CharacterMap::glyph(char32_t character) const {
    // The old Macintosh encoding agrees with Unicode only in ASCII.
    if (encoding_ == Encoding::mac && character > '~') return 0;
    const int found = look_up(character);
    constexpr char32_t first_symbol = 0xf000;
    return found == 0 && encoding_ == Encoding::symbol && character <= 0xff ? look_up(first_symbol + character) : found;
}

int CharacterMap::look_up(char32_t code) const {
    switch (map_.u16(0)) {
    case 0: return code <= 0xff ? map_.u8(6 + code) : 0;
    case 4: return segment_glyph(map_, code);
    case 6: {
        const int index = static_cast<int>(code) - map_.u16(6);
        return index >= 0 && index < map_.u16(8) ? map_.u16(10 + 2 * index) : 0;
    }
    default: return group_glyph(map_, code);
    }
}

}  // namespace upright::sfnt

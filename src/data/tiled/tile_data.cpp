#include "data/tiled/tile_data.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <upright/data/base64.hpp>
#include <upright/data/text.hpp>

#include "data/compression.hpp"

namespace upright::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's binary numbers are copied as they are");

enum class Compression : std::uint8_t { zlib, gzip, zstd, none };
constexpr std::array<std::string_view, 3> compression_names{"zlib", "gzip", "zstd"};

Compression compression_of(Element format) {
    const std::string_view name = format.text("compression");
    if (name.empty()) return Compression::none;
    const int index = find_name(name, compression_names);
    if (index < 0) format.fail(unknown_name("compression", name, compression_names));
    return static_cast<Compression>(index);
}

std::optional<Gid> parse_gid(std::string_view text) {
    const std::optional<std::int64_t> value = parse_whole(text);
    if (!value || *value < 0 || *value > std::numeric_limits<Gid>::max()) return std::nullopt;
    return static_cast<Gid>(*value);
}

std::string not_a_gid(std::string_view text) {
    return fmt::format("expected a tile's number, but found {}", in_quotes(trimmed(text)));
}

std::string unpacked_content(const TileData& data, Size size, const ZstdUnpacker& unpack_zstd) {
    std::string packed = base64_content(data.holder);
    const Compression compression = compression_of(data.format);
    if (compression == Compression::none) return packed;
    if (compression == Compression::zstd && !unpack_zstd) {
        data.holder.fail("Zstandard is read on the desktop only: choose CSV or zlib in Tiled");
    }
    const std::size_t most = size.area() * sizeof(Gid);
    std::optional<std::string> bytes;
    try {
        bytes = compression == Compression::zstd ? unpack_zstd(packed, most) : unpack(packed, most);
    } catch (const Error&) {
        bytes.reset();
    }
    if (!bytes) {
        data.holder.fail(fmt::format("the {} data is damaged, or holds more than {} x {} tiles",
                                     data.format.text("compression"), size.w, size.h));
    }
    return std::move(*bytes);
}

/// A Zstandard frame of one uncompressed block needs no library. A block has room for any layer that an editor reads.
std::string as_zstd_frame(std::string_view bytes) {
    // The magic number, and flags which say that the whole size follows in four bytes.
    std::string frame = "\x28\xb5\x2f\xfd\xa0";
    const auto add_number = [&](std::size_t value, int byte_count) {
        for (int byte = 0; byte < byte_count; ++byte) frame += static_cast<char>(value >> 8 * byte);
    };
    add_number(bytes.size(), 4);
    constexpr int block_flag_bits = 3;
    constexpr int last_block = 1;
    add_number(bytes.size() << block_flag_bits | last_block, 3);
    return frame.append(bytes);
}

}  // namespace

Gid gid_of(Element element) {
    if (!element.has("gid")) return 0;
    const std::string_view text = element.text("gid");
    const std::optional<Gid> gid = parse_gid(text);
    if (!gid) element.fail(not_a_gid(text));
    return *gid;
}

std::optional<std::string_view> take_csv_value(std::string_view& rest) {
    const std::size_t comma = rest.find(',');
    const std::string_view value = trimmed(rest.substr(0, comma));
    if (comma == std::string_view::npos && value.empty()) return std::nullopt;
    rest.remove_prefix(comma == std::string_view::npos ? rest.size() : comma + 1);
    return value;
}

std::string base64_content(Element holder) {
    std::optional<std::string> bytes = decode_base64(holder.content());
    if (!bytes) holder.fail("the base64 data is damaged");
    return std::move(*bytes);
}

Encoding TileData::encoding() const {
    constexpr std::array<std::string_view, 2> names{"csv", "base64"};
    const std::string_view name = format.text("encoding");
    if (name.empty()) return Encoding::elements;
    if (name == "csv") return Encoding::csv;
    if (name != "base64") format.fail(unknown_name("encoding", name, names));
    return Encoding::base64;
}

Grid<Gid> TileData::read(Size size, const ZstdUnpacker& unpack_zstd) const {
    Grid<Gid> gids(size);
    const std::size_t needed = size.area();
    std::size_t found = 0;
    const auto add = [&](Gid gid) {
        if (found < needed) gids.data()[found] = gid;
        ++found;
    };
    switch (encoding()) {
    case Encoding::csv: {
        std::string_view rest = holder.content();
        while (const std::optional<std::string_view> value = take_csv_value(rest)) {
            const std::optional<Gid> gid = parse_gid(*value);
            if (!gid) holder.fail_at(*value, not_a_gid(*value));
            add(*gid);
        }
        break;
    }
    case Encoding::base64: {
        const std::string bytes = unpacked_content(*this, size, unpack_zstd);
        found = bytes.size() / sizeof(Gid);
        std::memcpy(gids.data(), bytes.data(), std::min(found, needed) * sizeof(Gid));
        break;
    }
    case Encoding::elements: holder.for_each_child("tile", [&](Element tile) { add(gid_of(tile)); }); break;
    }
    if (found != needed)
        holder.fail(fmt::format("found {} tiles, but {} x {} needs {}", found, size.w, size.h, needed));
    return gids;
}

std::string TileData::as_base64(const Grid<Gid>& gids) const {
    const std::string_view bytes(reinterpret_cast<const char*>(gids.data()), gids.size().area() * sizeof(Gid));
    const Compression compression = compression_of(format);
    if (compression == Compression::none) return encode_base64(bytes);
    if (compression == Compression::zstd) return encode_base64(as_zstd_frame(bytes));
    return encode_base64(pack(bytes, compression == Compression::gzip ? Packing::gzip : Packing::zlib));
}

}  // namespace upright::tiled

#include "data/tile_data.hpp"

#include <fmt/core.h>

#include <upright/data/base64.hpp>
#include <upright/data/text.hpp>

#include "data/compression.hpp"

namespace upright {
namespace {

using Node = Markup::Node;

constexpr std::size_t bytes_per_tile = 4;
constexpr std::string_view blanks = " \t\r\n";

void append_little_endian(std::string& bytes, std::size_t value, int count = 4) {
    for (int byte = 0; byte < count; ++byte) bytes += static_cast<char>(value >> 8 * byte);
}

std::string unpack(std::string_view method, std::string packed, std::size_t size, const FileLoader& loader) {
    if (method.empty()) return packed;
    if (method == "zlib" || method == "gzip") {
        std::optional<std::string> bytes = upright::unpack(packed, size);
        if (!bytes) throw Error(fmt::format("the {} data is damaged, or holds too many tiles", method));
        return std::move(*bytes);
    }
    if (method != "zstd") throw Error("unknown compression " + in_quotes(method));
    if (!loader.unpack_zstd) throw Error("Zstandard is read on the desktop only: choose CSV or zlib in Tiled");
    return loader.unpack_zstd(packed, size);
}

std::string pack(std::string_view method, const std::string& bytes) {
    if (method.empty()) return bytes;
    if (method != "zstd") return upright::pack(bytes, method == "gzip" ? Packing::gzip : Packing::zlib);
    // A Zstandard frame of one uncompressed block needs no library. A block has room for any layer that we read.
    std::string packed = "\x28\xb5\x2f\xfd\xa0";
    append_little_endian(packed, bytes.size());
    append_little_endian(packed, bytes.size() << 3 | 1, 3);
    return packed + bytes;
}

/// The source of each tile that is written out: a number, or an element such as <tile gid="3"/>.
std::vector<std::string_view> tile_sources(const TileData& tiles) {
    std::vector<std::string_view> sources;
    if (tiles.markup.is_xml() && tiles.format.text("encoding") == "csv") {
        constexpr std::string_view gaps = " \t\r\n,";
        const std::string_view text = tiles.data.inner;
        for (std::size_t start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
            const std::size_t end = text.find_first_of(gaps, start);
            sources.push_back(text.substr(start, end - start));
            start = text.find_first_not_of(gaps, end);
        }
        return sources;
    }
    for (const Node& child : tiles.data.children) {
        if (child.kind == Node::Kind::attribute) continue;
        const Node* gid = child.find("gid");
        sources.push_back(gid ? gid->inner : child.whole);
    }
    return sources;
}

bool is_empty_element(std::string_view source) { return source.starts_with("<tile"); }

}  // namespace

std::uint32_t parse_gid(const Markup& markup, std::string_view text) {
    std::uint64_t gid = 0;
    for (const char digit : text) {
        gid = gid * 10 + (digit - '0');
        if (digit < '0' || digit > '9' || gid >= 0xffff'ffff) {
            markup.fail(text, "expected a tile's number, but found " + in_quotes(text));
        }
    }
    return static_cast<std::uint32_t>(gid);
}

Grid<std::uint32_t> TileData::read(Size size, const FileLoader& loader) const {
    Grid<std::uint32_t> gids(size);
    const auto check_count = [&](std::size_t count) {
        if (count == static_cast<std::size_t>(size.area())) return;
        markup.fail(data.whole,
                    fmt::format("found {} tiles, but {} x {} needs {}", count, size.w, size.h, size.area()));
    };
    if (format.text("encoding") != "base64") {
        const std::vector<std::string_view> sources = tile_sources(*this);
        check_count(sources.size());
        for (std::size_t i = 0; i < sources.size(); ++i) {
            if (!is_empty_element(sources[i])) gids.data()[i] = parse_gid(markup, sources[i]);
        }
        return gids;
    }
    std::optional<std::string> bytes = decode_base64(data.text());
    if (!bytes) markup.fail(data.whole, "the base64 data is damaged");
    try {
        bytes = unpack(format.text("compression"), std::move(*bytes), size.area() * bytes_per_tile, loader);
    } catch (const Error& error) {
        markup.fail(data.whole, error.what());
    }
    check_count(bytes->size() / bytes_per_tile);
    for (std::size_t i = 0; i < size.area() * bytes_per_tile; ++i) {
        gids.data()[i / bytes_per_tile] |= std::uint32_t{static_cast<std::uint8_t>((*bytes)[i])} << i % 4 * 8;
    }
    return gids;
}

std::string TileData::source_with(const Grid<std::uint32_t>& gids) const {
    if (format.text("encoding") == "base64") {
        std::string bytes;
        for (const std::uint32_t gid : gids) append_little_endian(bytes, gid);
        const std::size_t start = data.inner.find_first_not_of(blanks);
        return std::string(data.inner)
            .replace(start, data.inner.find_last_not_of(blanks) + 1 - start,
                     encode_base64(pack(format.text("compression"), bytes)));
    }
    std::string source;
    const char* copied = data.inner.data();
    const std::uint32_t* gid = gids.data();
    for (const std::string_view old : tile_sources(*this)) {
        source.append(copied, old.data());
        copied = old.data() + old.size();
        if (!is_empty_element(old)) {
            source += fmt::format("{}", *gid);
        } else {
            source += *gid == 0 ? std::string(old) : fmt::format("<tile gid=\"{}\"/>", *gid);
        }
        ++gid;
    }
    return source.append(copied, data.inner.data() + data.inner.size());
}

}  // namespace upright

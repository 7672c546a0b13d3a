#include "import/tiled/tile_data.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include <array>
#include <upright/data/base64.hpp>
#include <upright/data/text.hpp>
#include <upright/import.hpp>

#include "data/compression.hpp"

namespace upright::tiled {
namespace {

constexpr std::size_t bytes_per_tile = 4;

std::optional<std::string> try_zstd(std::string_view packed, std::size_t most) {
    std::string bytes(most, '\0');
    const std::size_t written = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(written)) return std::nullopt;
    bytes.resize(written);
    return bytes;
}

std::vector<std::uint32_t> from_base64(Element data, Element holder, Size size) {
    std::string bytes = decode_base64(holder);
    if (const std::string_view method = data.text("compression"); !method.empty()) {
        constexpr std::array<std::string_view, 3> methods{"zlib", "gzip", "zstd"};
        if (find_name(method, methods) < 0) data.fail(unknown_name("compression", method, methods));
        const std::size_t most = size.area() * bytes_per_tile;
        std::optional<std::string> unpacked = method == "zstd" ? try_zstd(bytes, most) : unpack(bytes, most);
        if (!unpacked) {
            holder.fail(
                fmt::format("the {} data is damaged, or holds more than {} x {} tiles", method, size.w, size.h));
        }
        bytes = std::move(*unpacked);
    }
    std::vector<std::uint32_t> gids(bytes.size() / bytes_per_tile);
    for (std::size_t i = 0; i < gids.size() * bytes_per_tile; ++i) {
        gids[i / bytes_per_tile] |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << (i % bytes_per_tile * 8);
    }
    return gids;
}

std::vector<std::uint32_t> from_csv(Element holder) {
    std::vector<std::uint32_t> gids;
    std::string_view rest = holder.content();
    while (rest.find_first_not_of(" \t\r\n") != std::string_view::npos) {
        const std::size_t comma = std::min(rest.find(','), rest.size());
        gids.push_back(holder.parse_gid(rest.substr(0, comma)));
        rest.remove_prefix(std::min(comma + 1, rest.size()));
    }
    return gids;
}

}  // namespace

std::string decode_base64(Element holder) {
    std::optional<std::string> bytes = upright::decode_base64(holder.content());
    if (!bytes) holder.fail("the base64 data is damaged");
    return std::move(*bytes);
}

Grid<std::uint32_t> read_gids(Element data, Element holder, Size size) {
    const std::string_view encoding = data.text("encoding");
    std::vector<std::uint32_t> gids;
    if (encoding == "csv") {
        gids = from_csv(holder);
    } else if (encoding == "base64") {
        gids = from_base64(data, holder, size);
    } else if (encoding.empty()) {
        gids = holder.child_gids();
    } else {
        data.fail(unknown_name("encoding", encoding, std::array<std::string_view, 2>{"csv", "base64"}));
    }
    if (gids.size() != static_cast<std::size_t>(size.area())) {
        holder.fail(fmt::format("found {} tiles, but {} x {} needs {}", gids.size(), size.w, size.h, size.area()));
    }
    Grid<std::uint32_t> grid(size);
    std::copy(gids.begin(), gids.end(), grid.begin());
    return grid;
}

}  // namespace upright::tiled

std::string upright::unpack_zstd(std::string_view packed, std::size_t size) {
    std::optional<std::string> bytes = tiled::try_zstd(packed, size);
    if (!bytes) throw Error("the zstd data is damaged");
    return std::move(*bytes);
}

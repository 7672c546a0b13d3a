#include <zstd.h>

#include <upright/error.hpp>
#include <upright/import.hpp>

namespace upright {

std::string unpack_zstd(std::string_view packed, std::size_t size) {
    std::string bytes(size, '\0');
    const std::size_t written = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(written) != 0) throw Error("the zstd data is damaged");
    bytes.resize(written);
    return bytes;
}

}  // namespace upright

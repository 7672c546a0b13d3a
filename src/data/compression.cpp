#include "data/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

namespace upright {
namespace {

// zlib chooses a stream's header by the number that also gives the size of its window.
constexpr int zlib_header = MAX_WBITS;
constexpr int gzip_header = MAX_WBITS + 16;
constexpr int either_header = MAX_WBITS + 32;
constexpr int no_header = -MAX_WBITS;

z_stream stream_from(std::string_view bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

/// Whether the stream is whole and holds at most `most` bytes. They are added to `kept`, unless that is null.
bool unpack_into(std::string* kept, std::string_view packed, int header, std::size_t most) {
    z_stream stream = stream_from(packed);
    if (inflateInit2(&stream, header) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    std::array<char, 32 << 10> piece;
    int status = Z_OK;
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = ::inflate(&stream, Z_NO_FLUSH);
        if (stream.total_out > most) return false;
        if (kept != nullptr) kept->append(piece.data(), piece.size() - stream.avail_out);
    }
    return status == Z_STREAM_END;
}

}  // namespace

std::string pack(std::string_view bytes, Packing packing) {
    constexpr int default_memory_level = 8;
    // The usual level would double the time that a large map takes to import.
    constexpr std::size_t large = 1 << 20;
    const int level = bytes.size() > large ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
    const int header = packing == Packing::gzip ? gzip_header : zlib_header;
    z_stream stream = stream_from(bytes);
    if (deflateInit2(&stream, level, Z_DEFLATED, header, default_memory_level, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, deflateEnd);
    std::string packed;
    std::array<char, 32 << 10> piece;
    int status = Z_OK;
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = ::deflate(&stream, Z_FINISH);
        packed.append(piece.data(), piece.size() - stream.avail_out);
    }
    return packed;
}

std::optional<std::string> unpack(std::string_view packed, std::size_t most) {
    std::string bytes;
    bytes.reserve(most);
    if (!unpack_into(&bytes, packed, either_header, most)) return std::nullopt;
    return bytes;
}

bool unpacks_within(std::string_view packed, std::size_t most) {
    constexpr std::size_t header_bytes = 2;
    return unpack_into(nullptr, packed.substr(std::min(header_bytes, packed.size())), no_header, most);
}

}  // namespace upright

// The frame around a binary file that users pass on: a signature, a format version, the body, and a checksum of it all.
#pragma once

#include <upright/data/bytes.hpp>

namespace upright {

struct SealedFormat {
    static constexpr int seal_bytes = 8;

    /// What messages call such a file.
    std::string_view noun;
    std::string_view signature;
    int version = 1;
    std::size_t max_bytes = 0;
};

struct SealedBody {
    ByteReader in;
    /// The version of the format that the file has.
    int version = 1;
};

[[nodiscard]] std::string seal(const SealedFormat& format, std::string_view body);
/// Checks all that can be checked without reading the body, and gives a reader at its start. The seal follows the body.
/// Throws Error for a file that is cut, altered or too large, and NewerVersion for a later format.
[[nodiscard]] SealedBody open_sealed(const SealedFormat& format, File file);

// Little-endian numbers of so many bytes.
void write_fixed(ByteWriter& out, std::uint64_t value, int bytes);
[[nodiscard]] std::uint64_t read_fixed(ByteReader& in, int bytes);

}  // namespace upright

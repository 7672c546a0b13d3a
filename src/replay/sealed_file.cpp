#include "replay/sealed_file.hpp"

#include <fmt/core.h>

#include <bit>
#include <upright/error.hpp>

namespace upright {

static_assert(std::endian::native == std::endian::little, "numbers are stored as they lie in memory");

void write_fixed(ByteWriter& out, std::uint64_t value, int bytes) {
    out.raw({reinterpret_cast<const char*>(&value), static_cast<std::size_t>(bytes)});
}

std::uint64_t read_fixed(ByteReader& in, int bytes) {
    std::uint64_t value = 0;
    in.raw(bytes).copy(reinterpret_cast<char*>(&value), bytes);
    return value;
}

std::string seal(const SealedFormat& format, std::string_view body) {
    ByteWriter file;
    file.raw(format.signature);
    file.unsigned_number(format.version);
    file.text(body);
    write_fixed(file, hash_bytes(file.bytes()), SealedFormat::seal_bytes);
    return file.bytes();
}

SealedBody open_sealed(const SealedFormat& format, File file) {
    constexpr int seal_bytes = SealedFormat::seal_bytes;
    const auto failure = [&](std::string_view cause) {
        return fmt::format("{}: the {} is {}", file.name, format.noun, cause);
    };
    if (!file.bytes.starts_with(format.signature)) {
        if (format.signature.starts_with(file.bytes)) throw Error(failure("cut short"));
        throw Error(fmt::format("{}: not an Upright {}", file.name, format.noun));
    }
    if (file.bytes.size() > format.max_bytes) {
        throw Error(fmt::format("{}: larger than {} MB", file.name, format.max_bytes >> 20));
    }
    ByteReader whole(file);
    whole.raw(format.signature.size());
    const std::uint64_t version = whole.unsigned_number();
    const std::uint64_t length = whole.unsigned_number();
    if (whole.remaining() < seal_bytes || whole.remaining() - seal_bytes < length) throw Error(failure("cut short"));
    ByteReader body = whole;
    whole.raw(length);
    const std::uint64_t checksum = hash_bytes(file.bytes.substr(0, file.bytes.size() - whole.remaining()));
    if (read_fixed(whole, seal_bytes) != checksum || whole.remaining() > 0) {
        throw Error(failure("damaged or altered: it does not match its own checksum"));
    }
    // After the seal, so that a damaged version number is not taken for a newer one.
    if (version > static_cast<std::uint64_t>(format.version)) {
        throw NewerVersion(failure(fmt::format("from a newer version of the program (format {})", version)));
    }
    return {body, static_cast<int>(version)};
}

}  // namespace upright

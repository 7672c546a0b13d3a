// The building blocks of our binary formats. Numbers are LEB128, and floats are little-endian.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>

namespace upright {

class ByteWriter {
public:
    void raw(std::string_view bytes) { bytes_ += bytes; }
    void unsigned_number(std::uint64_t value);
    void integer(int value);
    void count(std::size_t value) { unsigned_number(value); }
    void number(float value);
    /// With its length before it.
    void text(std::string_view bytes);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

/// Reads what ByteWriter wrote. Throws Error, naming the file and the byte, when it is cut short or out of range.
class ByteReader {
public:
    explicit ByteReader(File file) : file_(file) {}

    std::string_view raw(std::size_t count);
    std::uint64_t unsigned_number();
    int integer(int least, int most);
    /// How many items follow. Never more than the bytes left, so a small file cannot ask for a large allocation.
    int count(int most);
    float number(float least, float most);
    std::string_view text();

    [[nodiscard]] std::size_t remaining() const { return file_.bytes.size() - position_; }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    File file_;
    std::size_t position_ = 0;
};

/// Compresses to a zlib stream. Its bytes depend on the release of zlib, so compare only what they unpack to.
[[nodiscard]] std::string deflate(std::string_view bytes);
/// Unpacks a zlib stream of exactly `size` bytes, or throws Error. The caller bounds `size`.
[[nodiscard]] std::string inflate(File file, std::size_t size);

/// XXH3: the same on every system.
[[nodiscard]] std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace upright

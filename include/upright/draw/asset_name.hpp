// The name of a sheet or a font inside a value that is kept, such as a Burst or a TextStyle. It holds its own letters,
// so it outlives the string that it was made from, and copying it allocates nothing.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace upright {

class AssetName {
public:
    static constexpr std::size_t max_bytes = 63;

    constexpr AssetName() = default;
    /// Takes any kind of string. Throws Error if it is longer than `max_bytes`.
    template <std::convertible_to<std::string_view> Text>
    constexpr AssetName(const Text& text) {
        const std::string_view name = text;
        if (name.size() > max_bytes) refuse(name);
        for (const char byte : name) bytes_[size_++] = byte;
    }

    [[nodiscard]] constexpr std::string_view view() const { return {bytes_.data(), size_}; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

    friend constexpr bool operator==(const AssetName&, const AssetName&) = default;

private:
    [[noreturn]] static void refuse(std::string_view name);

    std::array<char, max_bytes> bytes_{};
    std::uint8_t size_ = 0;
};

}  // namespace upright

// A font among a game's assets, with the sizes at which it has been used. Any thread may use it, one at a time.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <tuple>
#include <upright/draw/art.hpp>
#include <upright/error.hpp>

#include "draw/font/sized_font.hpp"

namespace upright {

class detail::GameFont {
public:
    /// Other threads wait while this lasts.
    struct Loan {
        std::unique_lock<std::mutex> lock;
        SizedFont& font;
    };

    explicit GameFont(std::unique_ptr<GlyphSource> source) : source_(std::move(source)) {}
    /// A font that could not be read.
    explicit GameFont(const Error& fault) : fault_(fault.what()) {}

    /// The style's font at the style's size. Throws Error if the art has no such font, or if its file is faulty.
    [[nodiscard]] static Loan borrow(const Art* art, const TextStyle& style, bool japanese);

    [[nodiscard]] static bool any_in(const Art* art) { return art != nullptr && !art->fonts_.empty(); }
    /// The name of a font that has the character: `preferred` if that does, or else the first by name. It is empty if
    /// there is none.
    [[nodiscard]] static std::string_view name_of_one_with(const Art* art, char32_t character,
                                                           std::string_view preferred);

    [[nodiscard]] std::string_view fault() const { return fault_; }

private:
    struct Kept {
        std::unique_ptr<SizedFont> font;
        std::uint64_t last_use = 0;
    };

    SizedFont& sized(int size, bool crisp, bool japanese);
    void forget_old_sizes();

    std::unique_ptr<GlyphSource> source_;
    std::string fault_;
    std::mutex mutex_;
    std::map<std::tuple<int, bool, bool>, Kept> sizes_;
    std::uint64_t uses_ = 0;
};

}  // namespace upright

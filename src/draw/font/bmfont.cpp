#include "draw/font/bmfont.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

#include "draw/font/bitmap_font.hpp"
#include "draw/font/bmfont_tags.hpp"

namespace upright {
namespace {

using bmfont::Tag;

constexpr int last_character = 0x10ffff;
constexpr int last_page = 255;
/// For the pages, and again for the glyphs that are cut from them.
constexpr std::int64_t most_pixels = std::int64_t{1} << 26;

/// What the `common` tag says that a channel holds.
enum class Holds : std::uint8_t { glyph, outline, both, zero, one };

/// In the order of the bits of a character's `chnl`.
enum Channel : std::uint8_t { blue, green, red, alpha };
constexpr int all_channels = 15;

std::uint8_t level_of(Color color, int channel) { return std::array{color.b, color.g, color.r, color.a}[channel]; }

/// A channel that holds both has the outline in its lower half, and the glyph in its upper half.
Color decoded(std::uint8_t level, Holds holds) {
    if (holds != Holds::both) return {255, 255, 255, level};
    if (level < 128) return {0, 0, 0, static_cast<std::uint8_t>(2 * level)};
    const auto light = static_cast<std::uint8_t>(2 * level - 255);
    return {light, light, light, 255};
}

/// By default BMFont writes a glyph into all four channels, which as colours would give it a dark fringe.
void whiten_if_repeated(Image& image) {
    const auto is_repeated = [](Color color) { return color == Color{color.a, color.a, color.a, color.a}; };
    if (!std::ranges::all_of(image, is_repeated)) return;
    for (Color& color : image) color = decoded(color.a, Holds::glyph);
}

/// The path without its "." and ".." parts, in lower case.
std::string plain_path(std::string_view path) {
    std::string plain;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of("/\\"));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == "..") {
            plain.resize(plain.empty() ? 0 : plain.rfind('/'));
        } else if (part != "." && !part.empty()) {
            plain += "/" + lowercase(part);
        }
    }
    return plain;
}

class FontReader {
public:
    FontReader(File file, Files files) : file_(file), files_(files) {}

    BitmapFont read() {
        // Characters go second, because nothing says that the pages must come before them.
        bmfont::read_tags(file_, [this](const Tag& tag) {
            if (tag.name == "info") size_ = std::abs(tag.number("size", -longest_glyph_side, longest_glyph_side, 0));
            if (tag.name == "common") read_common(tag);
            if (tag.name == "page") read_page(tag);
        });
        if (!has_common_) fail("not a BMFont file in the text, XML or binary form: it has no \"common\" tag");
        font_.size = size_ > 0 ? size_ : font_.line_height;
        bmfont::read_tags(file_, [this](const Tag& tag) {
            if (tag.name == "char") read_character(tag);
            if (tag.name == "kerning") read_kerning(tag);
        });
        if (font_.glyphs.empty()) fail("the font has no characters");
        return std::move(font_);
    }

private:
    struct Page {
        Image image;
        bool is_opaque = false;
    };

    [[noreturn]] void fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", file_.name, cause)); }

    void pay_for(Size size, std::int64_t& spent, const Tag& tag) {
        spent += size.area();
        if (spent > most_pixels) tag.fail(fmt::format("the font has more than {} pixels", most_pixels));
    }

    void read_common(const Tag& tag) {
        has_common_ = true;
        font_.line_height = tag.number("lineHeight", 1, longest_glyph_side);
        font_.baseline = tag.number("base", -longest_glyph_side, longest_glyph_side, font_.line_height);
        constexpr std::array keys{"blueChnl", "greenChnl", "redChnl", "alphaChnl"};
        for (int channel = blue; channel <= alpha; ++channel) {
            holds_[channel] = static_cast<Holds>(tag.number(keys[channel], 0, static_cast<int>(Holds::one), 0));
        }
    }

    /// Tools also write the path that the page had on its author's disk, so it is looked for beside the font too.
    [[nodiscard]] const File* find_page(std::string_view name) const {
        for (const std::string_view path : {name, file_name(name)}) {
            const std::string wanted = plain_path(fmt::format("{}{}", file_folder(file_.name), path));
            const auto found = std::ranges::find(files_, wanted, [](File file) { return plain_path(file.name); });
            if (found != files_.end()) return &*found;
        }
        return nullptr;
    }

    void read_page(const Tag& tag) {
        const int id = tag.number("id", 0, last_page, 0);
        if (pages_.contains(id)) tag.fail(fmt::format("there is a page {} already", id));
        const std::string_view name = tag.find("file").value_or("");
        if (lowercase(file_ending(name)) != ".png") {
            tag.fail(fmt::format("its page {} is not a PNG file; export the font with PNG textures", in_quotes(name)));
        }
        const File* png = find_page(name);
        if (png == nullptr) tag.fail(fmt::format("its page {} is missing", in_quotes(name)));
        Page& page = pages_[id];
        try {
            page.image = decode_png(*png);
        } catch (const Error& error) {
            tag.fail(error.what());
        }
        pay_for(page.image.size(), page_pixels_, tag);
        page.is_opaque = std::ranges::all_of(page.image, [](Color color) { return color.a == 255; });
    }

    /// The one channel that a character is in, or none if it is a picture in colour.
    [[nodiscard]] std::optional<int> channel_of(int bits, const Page& page) const {
        // A page of 8 bits is grey, and holds what the font says of alpha.
        if (bits == 0 || bits == all_channels) {
            if (!page.is_opaque)
                return holds_[alpha] == Holds::both && holds_[red] >= Holds::both ? std::optional(alpha) : std::nullopt;
            return holds_[alpha] == Holds::both ? std::optional(red) : std::nullopt;
        }
        if (bits == 1 << alpha) return page.is_opaque ? red : alpha;
        for (const Channel channel : {blue, green, red}) {
            if (bits == 1 << channel) return channel;
        }
        return std::nullopt;
    }

    void read_character(const Tag& tag) {
        // The id -1 is the picture for missing characters, for which the built-in font stands in.
        if (tag.find("id") == "-1" || tag.find("id") == "4294967295") return;
        const auto length = [&](std::string_view key, std::optional<int> fallback = {}) {
            return tag.number(key, -longest_glyph_side, longest_glyph_side, fallback);
        };
        BitmapFont::Glyph& glyph = font_.glyphs[tag.number("id", 0, last_character)];
        glyph = {{{}, {length("xoffset", 0), length("yoffset", 0)}}, length("xadvance")};
        const Size size{tag.number("width", 0, longest_glyph_side), tag.number("height", 0, longest_glyph_side)};
        if (size.area() == 0) return;

        const int id = tag.number("page", 0, last_page, 0);
        const auto found = pages_.find(id);
        if (found == pages_.end())
            tag.fail(fmt::format("the character is on page {}, which the font does not list", id));
        const Page& page = found->second;
        // Padding may reach a little over the page's edge.
        const Cell corner{tag.number("x", -size.w, max_image_side), tag.number("y", -size.h, max_image_side)};
        if (corner.x + size.w / 2 > page.image.size().w || corner.y + size.h / 2 > page.image.size().h) {
            tag.fail(fmt::format("the character lies outside its page of {} x {}", page.image.size().w,
                                 page.image.size().h));
        }
        pay_for(size, glyph_pixels_, tag);
        if (const std::optional<int> channel = channel_of(tag.number("chnl", 0, all_channels, 0), page)) {
            glyph.picture.image = cropped(page.image, corner, size);
            for (Color& color : glyph.picture.image) color = decoded(level_of(color, *channel), holds_[alpha]);
        } else {
            glyph.picture.image = cropped(page.is_opaque ? without_background(id) : page.image, corner, size);
            whiten_if_repeated(glyph.picture.image);
        }
    }

    const Image& without_background(int page) {
        const auto [entry, is_new] = cleared_pages_.try_emplace(page, pages_.at(page).image);
        if (is_new) clear_background({&entry->second, 1});
        return entry->second;
    }

    void read_kerning(const Tag& tag) {
        const std::pair pair{tag.number("first", -1, last_character), tag.number("second", -1, last_character)};
        font_.kerning[pair] = tag.number("amount", -longest_glyph_side, longest_glyph_side);
    }

    File file_;
    Files files_;
    BitmapFont font_;
    int size_ = 0;
    bool has_common_ = false;
    std::array<Holds, 4> holds_{};
    std::map<int, Page> pages_;
    std::map<int, Image> cleared_pages_;
    std::int64_t page_pixels_ = 0;
    std::int64_t glyph_pixels_ = 0;
};

}  // namespace

std::unique_ptr<GlyphSource> read_bmfont(File file, Files files) { return source_of(FontReader(file, files).read()); }

}  // namespace upright

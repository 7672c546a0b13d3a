#include "draw/typeface.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "draw/art_file.hpp"

namespace upright {

Files font_files();

namespace {

constexpr char32_t first_ascii = ' ';
constexpr char32_t last_ascii = '~';
/// In the small and bold fonts, these follow ASCII.
constexpr std::u32string_view signs = U"·×←↑→↓♥";

File font_file(std::string_view name) {
    const Files files = font_files();
    return *std::find_if(files.begin(), files.end(), [name](const File& file) { return file.name == name; });
}

/// The normal font, which is searched where it lies. scripts/make_font.py describes its records.
class StoredFont {
public:
    [[nodiscard]] std::optional<Glyph> find(char32_t character, bool japanese) const {
        const auto* found =
            std::partition_point(records_.data(), records_.data() + records_.size(),
                                 [character](const Record& record) { return record.code() < character; });
        const auto holds = [&](const Record* record) {
            return record != records_.data() + records_.size() && record->code() == character;
        };
        if (!holds(found)) return std::nullopt;
        if (japanese && holds(found + 1)) ++found;
        Glyph glyph{found->advance & ~japanese_form};
        std::memcpy(glyph.columns.data(), found->columns.data(), sizeof(glyph.columns));
        return glyph;
    }

private:
    static constexpr int japanese_form = 128;

    struct Record {
        std::uint8_t low;
        std::uint8_t high;
        std::uint8_t advance;
        std::array<std::uint8_t, sizeof(Glyph::columns)> columns;

        [[nodiscard]] char32_t code() const { return low | high << 8; }
    };

    std::string_view bytes_ = font_file("upright12.glyphs").bytes;
    std::span<const Record> records_{reinterpret_cast<const Record*>(bytes_.data()), bytes_.size() / sizeof(Record)};
};

Glyph traced(const Image& picture) {
    Glyph glyph;
    for (const Cell cell : Cells(picture.size())) {
        if (picture[cell].a == 0) continue;
        glyph.columns[cell.x] |= 1 << (Glyph::headroom + 1 + cell.y);
        glyph.advance = std::max(glyph.advance, cell.x + 2);
    }
    return glyph;
}

std::vector<Glyph> typed_font(const TypedSheet& sheet, int space) {
    std::vector<Glyph> glyphs{Glyph{space}};
    for (const Image& frame : sheet.frames) glyphs.push_back(traced(frame));
    return glyphs;
}

struct Fonts {
    StoredFont stored;
    /// For each Font: ASCII from the space on, then the signs.
    std::array<std::vector<Glyph>, 3> common;

    Fonts() {
        constexpr int small_space = 3;
        constexpr int bold_space = 4;
        constexpr int bold_digit = 8;
        const std::vector<TypedSheet> sheets = read_art(font_file("lettering.art")).sheets;
        common = {std::vector<Glyph>{}, typed_font(sheets[0], small_space), typed_font(sheets[1], bold_space)};
        for (char32_t digit = '0'; digit <= '9'; ++digit) common[2][digit - first_ascii].advance = bold_digit;
        for (char32_t letter = first_ascii; letter <= last_ascii; ++letter) {
            common[0].push_back(stored.find(letter, false).value_or(Glyph{}));
        }
    }
};

const Fonts& fonts() {
    static const Fonts all;
    return all;
}

}  // namespace

int Typeface::line_height() const { return std::array{12, 7, 9}[static_cast<int>(font)]; }
int Typeface::capital_height() const { return std::array{9, 5, 7}[static_cast<int>(font)]; }

std::optional<Glyph> Typeface::find(char32_t character) const {
    const std::vector<Glyph>& common = fonts().common[static_cast<int>(font)];
    if (character >= first_ascii && character <= last_ascii) return common[character - first_ascii];
    if (character == '\t') return common.front();
    if (is_invisible(character)) return Glyph{};
    if (font == Font::normal) return fonts().stored.find(character, japanese);
    const std::size_t sign = signs.find(character);
    if (sign == std::u32string_view::npos) return std::nullopt;
    return common[last_ascii - first_ascii + 1 + sign];
}

Glyph Typeface::operator[](char32_t character) const {
    constexpr std::uint16_t side = 0x1ff << (Glyph::headroom + 1);
    constexpr std::uint16_t ends = 0x101 << (Glyph::headroom + 1);
    return find(character).value_or(Glyph{8, {side, ends, ends, ends, ends, ends, side}});
}

bool Typeface::covers(std::string_view utf8) const {
    while (!utf8.empty()) {
        const char32_t character = take_character(utf8);
        if (character > last_ascii && !find(character)) return false;
    }
    return true;
}

}  // namespace upright

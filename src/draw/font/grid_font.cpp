#include "draw/font/grid_font.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "draw/characters.hpp"
#include "draw/font/bitmap_font.hpp"

namespace upright {
namespace {

enum class Option : std::uint8_t { fixed, any_case, from, gap, space, start };
constexpr std::array<std::string_view, 6> option_names{"fixed", "any-case", "from", "gap", "space", "start"};

constexpr int widest_gap = 1000;
constexpr int last_character = 0x10ffff;

bool is_quoted(const SourceText& word) { return word.text.starts_with('"'); }

/// The first column that is not clear, and the number from there to the last such.
std::pair<int, int> inked_columns(const Image& image) {
    int start = image.size().w;
    int end = 0;
    for (const Cell cell : Cells(image.size())) {
        if (image[cell].a == 0) continue;
        start = std::min(start, cell.x);
        end = std::max(end, cell.x + 1);
    }
    return {start, std::max(end - start, 0)};
}

void share_cases(BitmapFont& font) {
    constexpr std::array<std::pair<char32_t, char32_t>, 5> capitals{
        {{U'A', U'Z'}, {U'À', U'Ö'}, {U'Ø', U'Þ'}, {U'Α', U'Ω'}, {U'А', U'Я'}}};
    for (const auto& [first, last] : capitals) {
        for (char32_t capital = first; capital <= last; ++capital) {
            const char32_t small = capital + ('a' - 'A');
            if (font.glyphs.contains(capital)) font.glyphs.emplace(small, font.glyphs[capital]);
            if (font.glyphs.contains(small)) font.glyphs.emplace(capital, font.glyphs[small]);
        }
    }
}

}  // namespace

bool GridFont::names_characters(std::span<const SourceText> lines) {
    const std::vector<SourceText> words = lines.front().words();
    if (words.size() < 2) return false;
    if (std::any_of(words.begin() + 2, words.end(), [](auto& word) { return is_quoted(word) || word.is("start"); })) {
        return true;
    }
    for (const SourceText& line : lines.subspan(1)) {
        const std::vector<SourceText> next = line.words();
        if (!next.empty()) return is_quoted(next.front());
    }
    return false;
}

GridFont::GridFont(const SourceText& heading) {
    const std::vector<SourceText> words = heading.words();
    if (words.size() < 2 || is_quoted(words[1])) words[0].fail("the font needs a name");
    name_ = sheet_ = words[1];
    for (auto word = words.begin() + 2; word != words.end(); ++word) {
        if (is_quoted(*word)) {
            read_characters(heading.part(word->text.data() - heading.text.data()));
            break;
        }
        const auto option = static_cast<Option>(word->choice("font option", option_names));
        if (option >= Option::from && word + 1 == words.end()) {
            word->fail(fmt::format("{} needs a word after it", in_quotes(word->text)));
        }
        switch (option) {
        case Option::fixed: fixed_ = true; break;
        case Option::any_case: any_case_ = true; break;
        case Option::from: sheet_ = *++word; break;
        case Option::gap: gap_ = (++word)->integer(-widest_gap, widest_gap); break;
        case Option::space: space_ = (++word)->integer(0, widest_gap); break;
        case Option::start: start_ = (++word)->integer(0, last_character); break;
        }
    }
}

void GridFont::read_characters(const SourceText& line) {
    const SourceText quoted = line.part(line.text.find_first_not_of(" \t"));
    if (!is_quoted(quoted)) quoted.fail("expected the font's characters between straight quotes, such as \"ABC\"");
    if (start_) quoted.fail("a font with \"start\" does not list its characters");
    // The last quote closes, so that a quote among the characters needs no escape.
    const std::size_t end = quoted.text.rfind('"');
    if (end == 0) quoted.fail("the characters need a closing quote");
    if (const auto after = quoted.part(end + 1).words(); !after.empty())
        after[0].fail("nothing may follow the characters");
    for (std::string_view rest = quoted.text.substr(1, end - 1); !rest.empty();) {
        characters_.push_back(take_character(rest));
    }
}

std::vector<char32_t> GridFont::characters_for(const Sheet& sheet) const {
    if (!start_) {
        if (characters_.empty()) name_.fail("the font needs its characters between quotes, or \"start 32\" for ASCII");
        if (std::ssize(characters_) <= sheet.count()) return characters_;
        name_.fail(
            fmt::format("the font has {} characters, but {} has only {} frame{}", characters_.size(),
                        in_quotes(sheet_.text), sheet.count(),
                        sheet.count() == 1 ? "; give the size of one in the PNG's name, as in letters.8x8.png" : "s"));
    }
    std::vector<char32_t> characters(sheet.count());
    for (int i = 0; i < sheet.count(); ++i) characters[i] = *start_ + i;
    return characters;
}

std::unique_ptr<GlyphSource> GridFont::cut_from(const Art& art) const {
    const Sheet* sheet = art.find(sheet_.text);
    if (sheet == nullptr) sheet_.fail(unknown_name("sheet", sheet_.text, art.names()));
    const std::vector<char32_t> characters = characters_for(*sheet);
    const Size cell = sheet->size();
    if (std::max(cell.w, cell.h) > max_font_size) {
        sheet_.fail(fmt::format("a font's frames may have {} pixels a side", max_font_size));
    }
    std::vector<Image> frames(sheet->count());
    for (int i = 0; i < sheet->count(); ++i) frames[i] = (*sheet)[i].image();
    clear_background(frames);

    const int gap = gap_.value_or(fixed_ ? 0 : 1);
    BitmapFont font{.size = cell.h, .line_height = cell.h, .gap = gap, .baseline = cell.h};
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const auto [left, width] = inked_columns(frames[i]);
        if (width == 0) continue;
        if (i >= characters.size()) {
            name_.fail(
                fmt::format("the characters stop at frame {}, but {} has a picture in frame {}; a space skips a frame",
                            characters.size(), in_quotes(sheet_.text), i + 1));
        }
        font.glyphs.emplace(characters[i], BitmapFont::Glyph{{std::move(frames[i]), {fixed_ ? 0 : -left, 0}},
                                                             (fixed_ ? cell.w : width) + gap});
    }
    font.glyphs[' '] = {.advance = space_.value_or(fixed_ ? cell.w + gap : (cell.w + 1) / 2)};
    if (any_case_) share_cases(font);
    return source_of(std::move(font));
}

}  // namespace upright

// Small fonts for tests, made from nothing.
#pragma once

#include <initializer_list>
#include <string>
#include <upright/draw/image.hpp>
#include <vector>

namespace upright::testing {

/// Numbers of 16 bits, with the highest byte first.
inline std::string words(std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int number : numbers) bytes += {static_cast<char>(number >> 8), static_cast<char>(number)};
    return bytes;
}

/// Numbers of `size` bytes, with the lowest byte first.
inline std::string little(int size, std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int number : numbers) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
    }
    return bytes;
}

enum class FontKind : std::uint8_t { kern_table, gpos_table, cff };

/// A pixel font with 8 pixels of 100 units to the em, and lines of 4 above the baseline and 1 below. "H" is 2 x 3,
/// "I" is 1 x 3, and "J" is an "I" one pixel lower. Each advances by 3, but "HI" by one less.
inline std::string truetype_font(FontKind kind = FontKind::kern_table) {
    std::vector<std::pair<std::string, std::string>> tables{
        {"cmap", words({0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, 'J', -1, 0, 'H', -1, 1 - 'H', 1, 0, 0})},
        {"head", std::string(18, 0) + words({800}) + std::string(34, 0)},
        {"hhea", words({1, 0, 400, -100}) + std::string(26, 0) + words({1})},
        {"hmtx", words({300, 0, 0, 0, 0})},
        {"maxp", words({0, 0x5000, 4})}};
    if (kind == FontKind::cff) {
        const auto bar = [](int width, int foot) {
            const auto number = [](int value) { return "\x1c" + words({value}); };
            return number(foot) + "\x04" + number(width) + number(300) + number(-width) + "\x06\x0e";
        };
        const std::string no_entries = words({0});
        tables.emplace_back("CFF ", words({0x100, 0x401}) + no_entries + words({1}) +
                                        little(1, {1, 1, 3, 139 + 17, 17}) + no_entries + no_entries + words({4}) +
                                        little(1, {1, 1, 2, 17, 32, 47, 14}) + bar(200, 0) + bar(100, 0) +
                                        bar(100, -100));
    } else {
        const auto bar = [](int width) {
            return words({1, 0, 0, width, 300, 3, 0, 0x101, 0x101, 0, 0, width, 0, 0, 300, 0, -300});
        };
        tables.emplace_back("glyf", bar(200) + bar(100) + words({-1, 0, 0, 0, 0, 3, 2, 0, -100}));
        tables.emplace_back("loca", words({0, 0, 17, 34, 43}));
    }
    if (kind == FontKind::gpos_table) {
        // The feature leads to an extension lookup, and that to the pair.
        tables.emplace_back("GPOS", words({1, 0, 0, 10, 24, 1}) + "kern" +
                                        words({8, 0, 1, 0, 1, 4, 9, 0, 1, 8, 1, 2, 0, 8}) +
                                        words({1, 12, 4, 0, 1, 18, 1, 1, 1, 1, 2, -100}));
    } else {
        tables.emplace_back("kern", words({0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -100}));
    }
    const int count = static_cast<int>(tables.size());
    std::string directory = words({1, 0, count, 0, 0, 0});
    std::string contents;
    for (const auto& [tag, bytes] : tables) {
        directory += tag + words({0, 0, 0, 12 + 16 * count + static_cast<int>(contents.size()), 0,
                                  static_cast<int>(bytes.size())});
        contents += bytes;
    }
    return directory + contents;
}

/// The same font as a BMFont, in its text, XML and binary forms. Its pages, a.png and b.png, are both `bmfont_page`.
inline std::vector<std::string> bmfont_forms() {
    const auto block = [](int kind, const std::string& bytes) {
        return little(1, {kind}) + little(4, {static_cast<int>(bytes.size())}) + bytes;
    };
    const auto character = [](int id, int width, int y, int page) {
        return little(4, {id}) + little(2, {0, 0, width, 3, 0, y, 3}) + little(1, {page, 15});
    };
    return {R"(info face="Bar Sans" size=-8 padding=0,0,0,0
common lineHeight=5 base=4 pages=2
page id=0 file="a.png"
page id=1 file="b.png"
char id=72 x=0 y=0 width=2 height=3 xoffset=0 yoffset=1 xadvance=3 page=0 chnl=15 letter="""
char id=73 x=0 y=0 width=1 height=3 xoffset=0 yoffset=1 xadvance=3 page=1 chnl=15
char id=74 x=0 y=0 width=1 height=3 xoffset=0 yoffset=2 xadvance=3 page=1 chnl=15
kerning first=72 second=73 amount=-1
)",
            R"(<?xml version="1.0"?>
<font><info size="8"/><common lineHeight="5" base="4"/>
<pages><page id="0" file="C:\fonts\A.PNG"/><page id="1" file="./b.png"/></pages><chars>
<char id="72" x="0" y="0" width="2" height="3" xoffset="0" yoffset="1" xadvance="3" page="0"/>
<char id="73" x="0" y="0" width="1" height="3" xoffset="0" yoffset="1" xadvance="3" page="1"/>
<char id="74" x="0" y="0" width="1" height="3" xoffset="0" yoffset="2" xadvance="3" page="1"/>
</chars><kernings><kerning first="72" second="73" amount="-1"/></kernings></font>)",
            "BMF\3" + block(1, little(2, {8, 0, 100, 0, 0, 0, 0, 0})) +
                block(2, little(2, {5, 4, 3, 4, 2}) + little(1, {0, 0, 4, 4, 4})) +
                block(3, std::string("a.png\0b.png\0", 12)) +
                block(4, character('H', 2, 1, 0) + character('I', 1, 1, 1) + character('J', 1, 2, 1)) +
                block(5, little(4, {'H', 'I'}) + little(2, {-1}))};
}

inline std::string bmfont_page(Color ink = rgb(0xffffff), Color background = colors::clear) {
    Image page({3, 4}, background);
    for (const Cell cell : Cells({2, 3})) page[cell] = ink;
    return encode_png(page);
}

}  // namespace upright::testing

#include <algorithm>
#include <upright/ui/typing.hpp>

namespace upright::ui {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. ";

bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

}  // namespace

void drop_last_character(std::string& utf8) {
    while (utf8.size() > 1 && !starts_character(utf8.back())) utf8.pop_back();
    if (!utf8.empty()) utf8.pop_back();
}

void type_into(std::string& utf8, std::string_view typed, int most) {
    bool fits = false;
    for (const char byte : typed) {
        if (byte == '\n') return;
        if (byte == '\b') drop_last_character(utf8);
        if (starts_character(byte)) {
            const bool control = static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
            fits = !control && std::ranges::count_if(utf8, starts_character) < most;
        }
        if (fits) utf8 += byte;
    }
}

void spell_into(std::string& utf8, Direction way, int most) {
    if (way == Direction::left) {
        drop_last_character(utf8);
    } else if (way == Direction::right || utf8.empty()) {
        const bool lower = !utf8.empty() && utf8.back() >= 'a' && utf8.back() <= 'z';
        type_into(utf8, lower ? "a" : "A", most);
    } else {
        const std::size_t found = alphabet.find(utf8.back());
        const int step = way == Direction::up ? 1 : -1;
        const int next = found == std::string_view::npos ? 0 : static_cast<int>(found) + step;
        drop_last_character(utf8);
        utf8 += alphabet[wrap(next, static_cast<int>(alphabet.size()))];
    }
}

}  // namespace upright::ui

#include "draw/text_layout.hpp"

namespace upright {
namespace {

/// Chinese and Japanese have no spaces: a line may break on either side of any of their characters...
bool breaks_freely(char32_t character) { return character >= 0x2e80 && character != replacement_character; }
/// ...unless that would start a line with one of these...
bool clings_to_previous(char32_t character) {
    constexpr std::u32string_view closers =
        U",.!?:;)]%、。，．！？：；）」』】》〉”’…・ー々～％ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    return closers.find(character) != std::u32string_view::npos;
}
/// ...or end one with one of these.
bool clings_to_next(char32_t character) {
    return std::u32string_view(U"([（「『【《〈“‘").find(character) != std::u32string_view::npos;
}

}  // namespace

bool may_break(char32_t before, char32_t after) {
    if (after == ' ') return before != ' ';
    if (before == '-') return after >= 'a' && after <= 'z';
    if (before == ' ' || (!breaks_freely(before) && !breaks_freely(after))) return false;
    return !clings_to_previous(after) && !clings_to_next(before);
}

}  // namespace upright

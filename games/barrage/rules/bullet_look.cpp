#include "barrage/rules/bullet_look.hpp"

#include <algorithm>
#include <upright/data/text.hpp>

namespace upright::barrage {

int BulletLook::code_of(std::string_view label) {
    int code = 0;
    while (!label.empty()) {
        const std::string_view word = label.substr(0, label.find('-'));
        label.remove_prefix(std::min(label.size(), word.size() + 1));
        const int form = find_name(word, form_names);
        const int hue = find_name(word, hue_names);
        if (form >= 0) code |= form;
        if (hue >= 0) code |= hue << hue_shift;
        if (word == "bounce") code |= bounce_bit;
    }
    return code;
}

}  // namespace upright::barrage

#include "shell/input/bindings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shell/translator.hpp"

namespace upright::shell {
namespace {

using KeyLayout = std::array<std::array<Key, action_count>, slots_per_action>;

// None is Ctrl, which with another player's W would close a browser's tab.
// clang-format off
constexpr std::array<KeyLayout, 5> default_keys{{
    // left       up            right         down          fire          special           focus             rewind          pause
    {{{Key::left,    Key::up,      Key::right,   Key::down,    Key::space,   Key::x,           Key::left_shift,  Key::r,         Key::p},
      {Key::a,       Key::w,       Key::d,       Key::s,       Key::z,       Key::k,           Key::right_shift, Key::backspace}}},
    {{{Key::a,       Key::w,       Key::d,       Key::s,       Key::space,   Key::q,           Key::left_shift,  Key::backspace, Key::p},
      {}}},
    {{{Key::left,    Key::up,      Key::right,   Key::down,    Key::enter,   Key::slash,       Key::right_shift},
      {Key::none,    Key::none,    Key::none,    Key::none,    Key::keypad_enter}}},
    {{{Key::j,       Key::i,       Key::l,       Key::k,       Key::o,       Key::u,           Key::m},
      {}}},
    {{{Key::f,       Key::t,       Key::h,       Key::g,       Key::y,       Key::v,           Key::b},
      {Key::keypad4, Key::keypad8, Key::keypad6, Key::keypad5, Key::keypad0, Key::keypad_plus, Key::keypad_minus}}},
}};

constexpr std::array<std::array<std::optional<PadButton>, slots_per_action>, action_count> default_buttons{{
    {PadButton::left}, {PadButton::up}, {PadButton::right}, {PadButton::down},
    {PadButton::south, PadButton::right_trigger},
    {PadButton::east, PadButton::north},
    {PadButton::right_shoulder, PadButton::west},
    {PadButton::left_shoulder, PadButton::left_trigger},
    {PadButton::back},
}};

constexpr std::array<std::string_view, 16> pad_labels{
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", "up", "down", "left", "right"};

/// Each names a run of keys from its first on.
struct KeyRun {
    Key first;
    std::string_view labels;
};
constexpr std::array<KeyRun, 5> key_runs{{
    {Key::a, "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0|Enter|Esc|Bksp|Tab|Space|-|=|[|]|\\"},
    {Key::semicolon, ";|'|`|,|.|/|Caps|F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12"},
    {Key::insert, "Ins|Home|PgUp|Del|End|PgDn|right|left|down|up"},
    {Key::keypad_divide, "Num /|Num *|Num -|Num +|Num Enter|Num 1|Num 2|Num 3|Num 4|Num 5|Num 6|Num 7|Num 8|Num 9|Num 0|Num ."},
    {Key::left_control, "Ctrl|Shift|Alt|Meta|R Ctrl|R Shift|R Alt|R Meta"},
}};
// clang-format on

std::string us_label(Code code) {
    for (const KeyRun& run : key_runs) {
        std::string_view rest = run.labels;
        for (Code key = static_cast<Code>(run.first); !rest.empty(); ++key) {
            const std::string_view label = rest.substr(0, rest.find('|'));
            if (key == code) return std::string(label);
            rest.remove_prefix(std::min(rest.size(), label.size() + 1));
        }
    }
    return fmt::format("#{}", code);
}

Code default_code(Slot slot) {
    const int action = static_cast<int>(slot.action);
    if (slot.layout == Layout::gamepad) {
        const std::optional<PadButton> button = default_buttons[action][slot.index];
        return button ? static_cast<Code>(*button) : unbound;
    }
    const Key key = default_keys[static_cast<int>(slot.layout)][slot.index][action];
    return key == Key::none ? unbound : static_cast<Code>(key);
}

bool shared(Layout layout) { return layout != Layout::alone && layout != Layout::gamepad; }

}  // namespace

bool reserved(Layout layout, Code code) {
    if (layout == Layout::gamepad) return code == static_cast<Code>(PadButton::start);
    constexpr std::array keys{Key::none,           Key::escape,  hotkeys::hitboxes,
                              hotkeys::screenshot, hotkeys::gif, hotkeys::full_screen};
    return std::any_of(keys.begin(), keys.end(), [code](Key key) { return static_cast<Code>(key) == code; });
}

bool used_together(Layout a, Layout b) { return a == b || (shared(a) && shared(b)); }

bool bindable(Layout layout, Code code, const Host& host) {
    if (code == unbound) return true;
    return !reserved(layout, code) && (layout == Layout::gamepad || host.can_bind(static_cast<Key>(code)));
}

std::vector<Slot> slots_of(Layout layout) {
    std::vector<Slot> slots;
    for (int action = 0; action < action_count; ++action) {
        for (int index = 0; index < slots_per_action; ++index)
            slots.push_back({layout, static_cast<Action>(action), index});
    }
    return slots;
}

Bindings::Bindings() {
    codes_.fill(unbound);
    for (int layout = 0; layout < layout_count; ++layout) reset(static_cast<Layout>(layout));
}

bool Bindings::binds(Layout layout, Action action, Code code) const {
    return (*this)[{layout, action, 0}] == code || (*this)[{layout, action, 1}] == code;
}

std::optional<Slot> Bindings::conflict(Slot slot) const {
    const Code code = (*this)[slot];
    if (code == unbound) return std::nullopt;
    for (int layout = 0; layout < layout_count; ++layout) {
        for (int action = 0; action < most_actions; ++action) {
            const Slot other{static_cast<Layout>(layout), static_cast<Action>(action)};
            const bool same = other.layout == slot.layout && other.action == slot.action;
            const bool rivals = !same && used_together(other.layout, slot.layout);
            if (rivals && binds(other.layout, other.action, code)) return other;
        }
    }
    return std::nullopt;
}

void Bindings::reset(Layout layout) {
    for (const Slot slot : slots_of(layout)) (*this)[slot] = default_code(slot);
}

int Bindings::position(Slot slot) {
    return (static_cast<int>(slot.layout) * most_actions + static_cast<int>(slot.action)) * slots_per_action +
           slot.index;
}

std::string label_of(Layout layout, Code code, const Host& host) {
    if (code == unbound) return {};
    if (layout == Layout::gamepad) return std::string(pad_labels.at(code));
    const bool on_keypad =
        code >= static_cast<Code>(Key::keypad_divide) && code <= static_cast<Code>(Key::keypad_period);
    std::string label = on_keypad ? "" : host.key_label(static_cast<Key>(code));
    if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'z') label[0] += 'A' - 'a';
    return label.empty() ? us_label(code) : label;
}

}  // namespace upright::shell

#include "platform/web/touch_layout.hpp"

#include <upright/text/catalogue.hpp>

namespace upright {
namespace {

constexpr int left_trigger_bit = 1 << max_buttons;
constexpr int right_trigger_bit = left_trigger_bit << 1;
constexpr int pause_bit = left_trigger_bit << 2;
constexpr int rewind_bit = left_trigger_bit << 3;
static_assert(pause_bit == 1 << 28, "page/touch.ts has these bits too");

bool has_directions(const Controls& controls) {
    return !controls.left_right.empty() || !controls.up_down.empty() || !controls.stick.empty();
}

}  // namespace

bool is_for_pointer_alone(const Controls& controls) {
    for (const std::string_view other : {controls.fire, controls.special, controls.focus, controls.aim,
                                         controls.left_trigger, controls.right_trigger}) {
        if (!other.empty()) return false;
    }
    return controls.reads_pointer() && !has_directions(controls) && controls.actions.size() == 0;
}

void describe_touch_controls(JsonWriter& out, const Cartridge& game, std::string_view language) {
    const Catalogue& words = game.assets.words(language);
    const Controls& controls = game.info.controls;
    out.begin_object().field("swipes", controls.swipes).field("directions", has_directions(controls));
    out.field("stick", !controls.stick.empty()).field("aim", !controls.aim.empty());
    out.field("rewind", game.info.shell.rewind).field("fire", words(controls.fire));
    out.field("special", words(controls.special)).field("focus", words(controls.focus));

    out.key("extras").begin_list();
    const auto add = [&](std::string_view label, int bit) {
        if (!label.empty()) out.begin_object().field("label", words(label)).field("bit", bit).end_object();
    };
    const auto bit_of = [](Button button) { return static_cast<int>(Buttons(button).bits()); };
    // The aim stick takes the place of these three.
    if (!controls.aim.empty()) {
        add(controls.fire, bit_of(Button::fire));
        add(controls.special, bit_of(Button::special));
        add(controls.focus, bit_of(Button::focus));
    }
    add(controls.left_trigger, left_trigger_bit);
    add(controls.right_trigger, right_trigger_bit);
    for (int index = 0; index < controls.actions.size(); ++index) {
        const NamedAction& action = controls.actions[index];
        add(action.label.empty() ? action.id : action.label, bit_of(action_button(index)));
    }
    out.end_list().end_object();
}

event::TouchButtons touch_event(std::uint32_t held, Vec2 stick, Vec2 aim) {
    return {.held = Buttons::from_bits(held % left_trigger_bit),
            .pause = (held & pause_bit) != 0,
            .rewind = (held & rewind_bit) != 0,
            .stick = stick,
            .aim = aim,
            .left_trigger = (held & left_trigger_bit) != 0,
            .right_trigger = (held & right_trigger_bit) != 0};
}

}  // namespace upright

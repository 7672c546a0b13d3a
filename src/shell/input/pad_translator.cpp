#include "shell/input/pad_translator.hpp"

#include <algorithm>

namespace upright::shell {
namespace {

bool has_new_press(const event::RawPad& before, const event::RawPad& now) {
    for (std::size_t index = 0; index < std::min(before.buttons.size(), now.buttons.size()); ++index) {
        if (now.buttons[index] && !before.buttons[index]) return true;
    }
    return false;
}

}  // namespace

PadTranslator::Result PadTranslator::translate(const Event& event, bool muted) {
    Result result;
    if (const auto* raw = std::get_if<event::RawPad>(&event)) {
        translate_raw(*raw, muted, result);
    } else if (const auto* trigger = std::get_if<event::PadTrigger>(&event)) {
        const int part = part_of(trigger->right ? PadButton::right_trigger : PadButton::left_trigger);
        set_button(trigger->device, pads_[trigger->device], part, trigger->pull, result.events);
    } else if (const auto* plug = std::get_if<event::PadPlugged>(&event); plug && !plug->plugged) {
        pads_.erase(plug->device);
    }
    return result;
}

const event::RawPad* PadTranslator::last_raw_pad() const {
    const event::RawPad* found = nullptr;
    for (const auto& [device, pad] : pads_) {
        if (pad.raw && (found == nullptr || device == last_raw_)) found = &*pad.raw;
    }
    return found;
}

void PadTranslator::translate_raw(const event::RawPad& raw, bool muted, Result& result) {
    Pad& pad = pads_[raw.device];
    const bool appears = !pad.raw;
    const bool pressed = pad.raw && has_new_press(*pad.raw, raw);
    pad.raw = raw;
    if (appears || pressed) last_raw_ = raw.device;

    const auto stored = settings_.pad_mappings.find(raw.id);
    if (stored == settings_.pad_mappings.end()) {
        // Some sensors pass for joysticks, and those have no buttons.
        if (muted || pad.offered || raw.buttons.empty() || !(appears || pressed)) return;
        result.unknown = &raw;
        result.pressed = pad.offered = pressed;
        return;
    }

    // Only a pad that works is given to a player.
    if (appears) result.events.emplace_back(event::PadPlugged{raw.device, true});
    const auto before = pad.values;
    for (int part = 0; part < std::ssize(before); ++part)
        pad.values[part] = muted ? 0 : stored->second[part].value(raw);
    for (int part = 0; part < first_stick_part; ++part) {
        const float value = pad.values[part];
        if (is_trigger_part(part) && value != before[part]) {
            result.events.emplace_back(event::PadTrigger{raw.device, part == part_of(PadButton::right_trigger), value});
        }
        set_button(raw.device, pad, part, value, result.events);
    }
    for (const int x : {first_stick_part, first_stick_part + 2}) {
        const Vec2 position{pad.values[x], pad.values[x + 1]};
        if (position == Vec2{before[x], before[x + 1]}) continue;
        result.events.emplace_back(event::PadStick{raw.device, position, x != first_stick_part});
    }
}

void PadTranslator::set_button(int device, Pad& pad, int part, float value, std::vector<Event>& events) {
    // It lets go further back than it presses, so that it does not flutter.
    const bool down = value > (pad.down[part] ? 0.4f : 0.55f);
    if (std::exchange(pad.down[part], down) == down) return;
    events.emplace_back(event::PadPress{device, static_cast<PadButton>(part), down});
}

}  // namespace upright::shell

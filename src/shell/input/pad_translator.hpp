// Turns what a raw pad does into a standard gamepad's events, by the player's mapping, and a trigger's pull into its
// presses.
#pragma once

#include <map>

#include "shell/settings.hpp"

namespace upright::shell {

class PadTranslator {
public:
    struct Result {
        std::vector<Event> events;
        /// A pad with no mapping, which has just appeared or has had its first press.
        const event::RawPad* unknown = nullptr;
        bool pressed = false;
    };

    explicit PadTranslator(const Settings& settings) : settings_(settings) {}

    /// The result points to the event. While `muted`, raw pads are at rest.
    [[nodiscard]] Result translate(const Event& event, bool muted);
    /// The raw pad that was last plugged in or pressed, or null.
    [[nodiscard]] const event::RawPad* last_raw_pad() const;

private:
    struct Pad {
        std::optional<event::RawPad> raw;
        /// What has been sent for each part of a PadMapping.
        std::array<float, pad_part_ids.size()> values{};
        std::array<bool, first_stick_part> down{};
        /// A player who turns the mapping down is not asked again.
        bool offered = false;
    };

    void translate_raw(const event::RawPad& raw, bool muted, Result& result);
    static void set_button(int device, Pad& pad, int part, float value, std::vector<Event>& events);

    const Settings& settings_;
    std::map<int, Pad> pads_;
    int last_raw_ = 0;
};

}  // namespace upright::shell

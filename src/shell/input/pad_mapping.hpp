// Where each part of a standard gamepad is found among the buttons, axes and hats of a pad with an unknown layout.
#pragma once

#include <array>

#include <upright/platform/host.hpp>

namespace upright::shell {

struct PadSource {
    enum class Kind : std::uint8_t { none, button, axis, hat, hat_axis };
    static constexpr std::array<std::string_view, 5> kind_ids{"none", "button", "axis", "hat", "hat_axis"};
    static constexpr int highest_index = 1023;

    Kind kind = Kind::none;
    int index = 0;
    /// An axis rests at `from`, and goes to `to`. For a hat, `to` is the bit of one direction.
    int from = 0;
    int to = 0;

    /// Is 0 at rest and 1 when fully pressed. An axis that goes the other way gives down to -1.
    [[nodiscard]] float value(const event::RawPad& pad) const;
    friend bool operator==(const PadSource&, const PadSource&) = default;
};

/// The buttons come first, in the order of PadButton. The axes of the sticks follow them.
inline constexpr std::array<std::string_view, 20> pad_part_ids{
    "south",        "east",          "west", "north", "left_shoulder", "right_shoulder",
    "left_trigger", "right_trigger", "back", "start", "left_stick",    "right_stick",
    "up",           "down",          "left", "right", "left_x",        "left_y",
    "right_x",      "right_y"};
inline constexpr int first_stick_part = 16;

using PadMapping = std::array<PadSource, pad_part_ids.size()>;

[[nodiscard]] constexpr int part_of(PadButton button) { return static_cast<int>(button); }
[[nodiscard]] constexpr bool is_trigger_part(int part) {
    return part == part_of(PadButton::left_trigger) || part == part_of(PadButton::right_trigger);
}

/// Whether an axis with this value is really a hat at rest.
[[nodiscard]] constexpr bool is_resting_hat(float axis) { return axis > 1.1f; }
/// The bits of a hat that a browser reports as an axis, which goes clockwise from up at -1 in eight steps to 1.
[[nodiscard]] int hat_of_axis(float axis);

}  // namespace upright::shell

// Which keys and gamepad buttons do what in a game. Menus have keys of their own, which no binding takes away.
#pragma once

#include <array>
#include <optional>
#include <upright/play/buttons.hpp>

#include <upright/platform/host.hpp>

namespace upright::shell {

/// A game's buttons, in their order, and then the cabinet's. A game's own actions follow those.
enum class Action : std::uint8_t { left, up, right, down, fire, special, focus, rewind, pause };
inline constexpr std::array<std::string_view, 9> action_ids{"left",    "up",    "right",  "down", "fire",
                                                            "special", "focus", "rewind", "pause"};
inline constexpr int action_count = action_ids.size();

/// The action at that place in a game's `Controls::actions`.
[[nodiscard]] constexpr Action own_action(int index) { return static_cast<Action>(action_count + index); }

/// One person has the whole keyboard, and several share it. All gamepads have the same layout.
enum class Layout : std::uint8_t { alone, player1, player2, player3, player4, gamepad };
inline constexpr std::array<std::string_view, 6> layout_ids{"alone",   "player1", "player2",
                                                            "player3", "player4", "gamepad"};
inline constexpr int layout_count = layout_ids.size();

[[nodiscard]] constexpr Layout keyboard_layout(int player, int players) {
    return players == 1 ? Layout::alone : static_cast<Layout>(static_cast<int>(Layout::player1) + player);
}

/// A Key, or in the gamepad's layout a PadButton.
using Code = int;
inline constexpr Code unbound = -1;
inline constexpr int slots_per_action = 2;

/// The place of one key among the bindings.
struct Slot {
    Layout layout = Layout::alone;
    Action action = Action::left;
    int index = 0;

    friend constexpr bool operator==(Slot, Slot) = default;
};

namespace hotkeys {
inline constexpr Key hitboxes = Key::f3;
inline constexpr Key screenshot = Key::f8;
inline constexpr Key gif = Key::f9;
inline constexpr Key full_screen = Key::f11;
}  // namespace hotkeys

/// Whether it always does one thing, and so cannot be bound.
[[nodiscard]] bool reserved(Layout layout, Code code);

/// Whether it is neither reserved nor kept by the platform. Leaving a slot unbound is always allowed.
[[nodiscard]] bool bindable(Layout layout, Code code, const Host& host);
/// The slots of the actions that every game has.
[[nodiscard]] std::vector<Slot> slots_of(Layout layout);
/// Whether one press reaches both layouts.
[[nodiscard]] bool used_together(Layout a, Layout b);
[[nodiscard]] constexpr Code highest_code(Layout layout) {
    return layout == Layout::gamepad ? static_cast<Code>(PadButton::right) : 255;
}

class Bindings {
public:
    static constexpr int most_actions = action_count + max_actions;

    /// The defaults, in which no action of a game's own is bound.
    Bindings();

    [[nodiscard]] Code& operator[](Slot slot) { return codes_[position(slot)]; }
    [[nodiscard]] Code operator[](Slot slot) const { return codes_[position(slot)]; }
    [[nodiscard]] bool binds(Layout layout, Action action, Code code) const;

    /// Another use of the same key, among the layouts that are in use together.
    [[nodiscard]] std::optional<Slot> conflict(Slot slot) const;
    void reset(Layout layout);

private:
    [[nodiscard]] static int position(Slot slot);

    std::array<Code, std::size_t{layout_count} * most_actions * slots_per_action> codes_{};
};

/// What is printed on it. Arrows are "left", "up", "right" and "down", which are also the names of their icons.
[[nodiscard]] std::string label_of(Layout layout, Code code, const Host& host);

}  // namespace upright::shell

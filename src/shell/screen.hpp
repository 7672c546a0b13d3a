// One of the cabinet's screens. They stand in a stack, and only the top one gets events and is drawn.
#pragma once

#include "shell/input/devices.hpp"
#include "shell/render_target.hpp"

namespace upright::shell {

struct Update {
    /// Whether it must be drawn again, events aside.
    bool changed = false;
    /// When it wants its next update, events aside.
    std::optional<double> next;
};

class Screen {
public:
    virtual ~Screen() = default;

    /// It has come to the top, for the first time or again.
    virtual void show() {}
    virtual void handle(const InputEvent& input) = 0;
    [[nodiscard]] virtual Update update(double now) = 0;
    virtual void draw(RenderTarget& target) = 0;
    [[nodiscard]] virtual std::string caption() const = 0;

    /// Stores whatever closing the program would lose.
    virtual void save() {}
    /// A game's assets have been replaced.
    virtual void assets_changed() {}
    /// The game that is being played or rewound, or null.
    [[nodiscard]] virtual const GameInfo* running_game() const { return nullptr; }
    /// The game on show, for a GIF.
    [[nodiscard]] virtual const Timeline* timeline() const { return nullptr; }
    /// The id of the game that it belongs to, if any.
    [[nodiscard]] virtual std::string_view game_id() const { return timeline() ? timeline()->match().info().id : ""; }
    /// While it maps a pad, such pads do nothing else.
    [[nodiscard]] virtual bool maps_pad() const { return false; }
    /// Whether it has a use for a key that is pressed with Ctrl or Alt, which a browser then does not get.
    [[nodiscard]] virtual bool uses_shortcut(const KeyPress& /*press*/) const { return false; }
    /// While it wants every key, the hotkeys stay out of its way.
    [[nodiscard]] virtual bool wants_all_keys() const { return false; }
};

}  // namespace upright::shell

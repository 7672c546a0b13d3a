// Games that report the input that they get.
#pragma once

#include <functional>
#include <upright/cabinet.hpp>

namespace upright::testing {

/// Is given the input of every tick.
inline std::function<void(const Input&)>
    on_probe_tick;  // NOLINT(*-non-const-global-variables): a game has no other way out

/// The action "name" starts typing, and Enter ends it. The action "dash" rumbles, and so does losing with "quit".
inline constexpr GameInfo everything_info{
    .id = "everything",
    .title = "Everything",
    .canvas = {320, 180},
    .controls = {.fire = "Shoot",
                 .stick = "Move",
                 .aim = "Aim",
                 .left_trigger = "Brake",
                 .pointer = "Aim",
                 .click = "Shoot",
                 .right_click = "Dash",
                 .wheel = "Zoom",
                 .text = "Your name",
                 .actions = {{"dash", "Dash", Key::left_shift, PadButton::east, {Key::e, Key::period}},
                             {"reload", "Reload", Key::r, PadButton::south},
                             {"name", "Name", Key::t},
                             {"quit", "Give up", Key::digit0}}},
    .icon = "icon"};

inline constexpr GameInfo pointer_info{.id = "pointer",
                                       .title = "Pointer",
                                       .controls = {.left_right = "", .up_down = "", .fire = "", .click = "Build"},
                                       .shell = {.rewind = false}};

// clang-format off
inline constexpr GameInfo crowded_info{
    .id = "crowded",
    .title = "Crowded",
    .controls = {.special = "Bomb", .focus = "Focus", .stick = "Move", .aim = "Aim", .left_trigger = "Brake",
                 .right_trigger = "Speed",
                 .actions = {{"a", "Sword", Key::digit1}, {"b", "Shield", Key::digit2}, {"c", "Bow", Key::digit3},
                             {"d", "Potion", Key::digit4}, {"e", "Map", Key::m}, {"f", "Inventory", Key::i},
                             {"g", "Talk", Key::t}, {"h", "Jump", Key::j}, {"i", "Roll", Key::l}, {"j", "Run", Key::u},
                             {"k", "Lamp", Key::o}, {"l", "Rest", Key::y}, {"m", "Cast a spell", Key::c},
                             {"n", "Next", Key::n}, {"o", "Back", Key::b}, {"p", "Wave", Key::v}}}};
// clang-format on

template <const GameInfo& Info>
struct Probe {
    static constexpr GameInfo info = Info;
    static std::vector<Option> options() { return {{.id = "players", .label = "Players", .choices = numbers(1, 2)}}; }

    bool typing = false;
    Vec2 pointer;

    void step(Tick& tick) {
        const Pad& pad = tick.pad();
        if (on_probe_tick) on_probe_tick({pad.input(), tick.pad(1).input()});
        pointer = pad.input().pointer;
        if (info.controls.text.empty()) return;
        typing = (typing || pad.pressed("name")) && pad.text().find('\n') == std::string_view::npos;
        if (typing) tick.want_text();
        if (pad.pressed("dash") || pad.pressed("quit")) tick.rumble(0.5f, 120);
        if (pad.pressed("quit")) tick.finish(Outcome::lost);
    }

    void draw(Canvas& canvas) const {
        canvas.fill(canvas.bounds(), colors::navy);
        canvas.fill(Rect{pointer, {8, 8}}, colors::white);
    }
};

/// A cabinet of one such game.
template <const GameInfo& Info>
Cabinet probe_cabinet(Files assets = {}) {
    return {.id = "probe", .title = "Probe", .games = {cartridge<Probe<Info>>(assets)}};
}

}  // namespace upright::testing

// Prints the first player's input as a line of JSON whenever it changes. In a page, it goes to the console.
#pragma once

#include <cstdio>
#include <optional>
#include <upright/data/json.hpp>
#include <upright/play/input.hpp>
#include <utility>

namespace upright::testing {

inline void print_input(const Input& input) {
    static std::optional<PlayerInput> last;
    const PlayerInput& now = input[0];
    if (std::exchange(last, now) == now) return;
    JsonWriter out;
    out.begin_object().field("buttons", static_cast<int>(now.bits())).field("stick", Vec2{now.stick.x, now.stick.y});
    out.field("aim", Vec2{now.aim.x, now.aim.y}).field("brake", int{now.left_trigger});
    out.field("pointer", Vec2(now.pointer)).field("kind", static_cast<int>(now.pointer_kind));
    out.field("wheel", int{now.wheel}).field("text", now.text.view()).end_object();
    std::puts(out.text().c_str());
    std::fflush(stdout);
}

}  // namespace upright::testing

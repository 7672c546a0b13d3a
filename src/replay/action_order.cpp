#include "replay/action_order.hpp"

#include <algorithm>
#include <utility>

namespace upright {

std::string adopt_actions(Replay& replay, const ActionList& actions) {
    const std::vector<std::string> old_ids = std::exchange(replay.actions, {});
    for (const NamedAction& action : actions) replay.actions.emplace_back(action.id);
    if (std::ranges::mismatch(old_ids, replay.actions).in1 == old_ids.end()) return {};

    Buttons old_buttons;
    std::vector<Buttons> new_buttons;
    for (int index = 0; index < std::ssize(old_ids); ++index) {
        const auto place = static_cast<int>(std::ranges::find(replay.actions, old_ids[index]) - replay.actions.begin());
        old_buttons |= action_button(index);
        new_buttons.push_back(place < actions.size() ? action_button(place) : Buttons());
    }

    std::string lost;
    InputLog moved;
    for (Input input : replay.inputs) {
        for (PlayerInput& player : input) {
            const Buttons held = player;
            player.set_buttons(held.without(old_buttons));
            for (int index = 0; index < std::ssize(old_ids); ++index) {
                if (!held.has(action_button(index))) continue;
                player |= new_buttons[index];
                if (new_buttons[index].empty()) lost = old_ids[index];
            }
        }
        moved.push_back(input);
    }
    replay.inputs = std::move(moved);
    return lost;
}

}  // namespace upright

#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/play/controls.hpp>
#include <vector>

namespace upright {

Button Controls::action(std::string_view id) const {
    for (int index = 0; index < actions.size(); ++index) {
        if (actions[index].id == id) return action_button(index);
    }
    std::vector<std::string_view> ids;
    for (const NamedAction& known : actions) ids.push_back(known.id);
    throw Error(unknown_name("action", id, ids));
}

Input Controls::filtered(Input input) const {
    const std::uint32_t up_to_last_action = Buttons(action_button(actions.size())).bits() - 1;
    const bool pointing = reads_pointer();
    for (PlayerInput& player : input) {
        player.set_buttons(Buttons::from_bits(player.bits() & up_to_last_action));
        if (stick.empty()) player.stick = {};
        if (aim.empty()) player.aim = {};
        if (left_trigger.empty()) player.left_trigger = 0;
        if (right_trigger.empty()) player.right_trigger = 0;
        if (text.empty()) player.text = {};
        if (pointing) {
            player.point_at(player.pointer, player.pointer_kind);
        } else {
            player.set_buttons(player.without(any_click));
            player.pointer = {};
            player.pointer_kind = PointerKind::none;
            player.wheel = 0;
        }
    }
    return input;
}

void Controls::check() const {
    std::vector<std::string_view> taken(button_names.begin(), button_names.end());
    taken.insert(taken.end(), click_names.begin(), click_names.end());
    for (const NamedAction& named : actions) {
        constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
        if (named.id.empty() || named.id.size() > 64 || named.id.find_first_not_of(allowed) != std::string_view::npos) {
            throw Error(
                fmt::format("the action id {} must be 1 to 64 lower-case letters, digits, dashes and underscores",
                            in_quotes(named.id)));
        }
        if (std::ranges::count(taken, named.id) > 0) {
            throw Error(fmt::format("the action id {} is taken by a button or by another action", in_quotes(named.id)));
        }
        taken.push_back(named.id);
    }
}

}  // namespace upright

#include "shell/input/game_bindings.hpp"

namespace upright::shell {
namespace {

using Codes = std::array<Code, slots_per_action>;

int own_index(Action action) { return static_cast<int>(action) - action_count; }

std::string stored_name(const GameInfo& game, Layout layout, const NamedAction& action) {
    return fmt::format("{}/{}/{}", game.id, layout_ids[static_cast<int>(layout)], action.id);
}

bool moves_or_fires_for_others(const Bindings& bindings, Key key) {
    for (int player = 1; player < max_players; ++player) {
        for (const Slot slot : slots_of(keyboard_layout(player, max_players))) {
            if (slot.action <= Action::fire && bindings[slot] == static_cast<Code>(key)) return true;
        }
    }
    return false;
}

Code default_code(const Bindings& cabinet, Layout layout, const NamedAction& action) {
    if (layout == Layout::gamepad) return action.pad_button ? static_cast<Code>(*action.pad_button) : unbound;
    if (layout == Layout::alone) return static_cast<Code>(action.key);
    const Key key = action.shared_keys[static_cast<int>(layout) - static_cast<int>(Layout::player1)];
    // The first player keeps a lone player's key, unless the game says otherwise or another player needs it.
    const bool keeps = key == Key::none && layout == Layout::player1 && !moves_or_fires_for_others(cabinet, action.key);
    return static_cast<Code>(keeps ? action.key : key);
}

Codes codes_of(const Settings& settings, const GameInfo& game, Layout layout, const NamedAction& action) {
    const auto stored = settings.action_bindings.find(stored_name(game, layout, action));
    Codes codes{default_code(settings.bindings, layout, action), unbound};
    if (stored != settings.action_bindings.end()) codes = stored->second;
    for (Code& code : codes) {
        if (code > highest_code(layout) || reserved(layout, code)) code = unbound;
    }
    return codes;
}

bool taken_by_own_action(const Bindings& bindings, Slot slot) {
    for (int number = 0; number < layout_count; ++number) {
        const auto layout = static_cast<Layout>(number);
        for (int index = 0; index < max_actions && used_together(layout, slot.layout); ++index) {
            if (bindings.binds(layout, own_action(index), bindings[slot])) return true;
        }
    }
    return false;
}

bool is_analog(const Controls& controls, Layout layout, Code code) {
    if (layout != Layout::gamepad) return false;
    return (code == static_cast<Code>(PadButton::left_trigger) && !controls.left_trigger.empty()) ||
           (code == static_cast<Code>(PadButton::right_trigger) && !controls.right_trigger.empty());
}

}  // namespace

Bindings bindings_for(const Settings& settings, const GameInfo* game) {
    Bindings bindings = settings.bindings;
    if (game == nullptr) return bindings;
    for (int number = 0; number < layout_count; ++number) {
        const auto layout = static_cast<Layout>(number);
        for (int index = 0; index < game->controls.actions.size(); ++index) {
            const Codes codes = codes_of(settings, *game, layout, game->controls.actions[index]);
            for (int slot = 0; slot < slots_per_action; ++slot)
                bindings[{layout, own_action(index), slot}] = codes[slot];
        }
    }
    const Bindings defaults;
    for (int number = 0; number < layout_count; ++number) {
        for (const Slot slot : slots_of(static_cast<Layout>(number))) {
            if (bindings[slot] == unbound) continue;
            const bool gives_way = bindings[slot] == defaults[slot] && taken_by_own_action(bindings, slot);
            const bool absent = slot.action == Action::rewind && !game->shell.rewind;
            if (gives_way || absent || is_analog(game->controls, slot.layout, bindings[slot])) bindings[slot] = unbound;
        }
    }
    return bindings;
}

std::string_view meaning_of(const Controls& controls, Action action) {
    // The direction keys stand in for the stick.
    const bool stick_alone = controls.left_right.empty() && controls.up_down.empty();
    switch (action) {
    case Action::left:
    case Action::right: return stick_alone ? controls.stick : controls.left_right;
    case Action::up:
    case Action::down: return stick_alone ? controls.stick : controls.up_down;
    case Action::fire: return controls.fire;
    case Action::special: return controls.special;
    case Action::focus: return controls.focus;
    case Action::rewind:
    case Action::pause: return {};
    }
    const NamedAction& own = controls.actions[own_index(action)];
    return own.label.empty() ? own.id : own.label;
}

std::vector<Action> actions_of(const GameInfo* game) {
    std::vector<Action> actions;
    for (int number = 0; number <= static_cast<int>(Action::focus); ++number) {
        const auto action = static_cast<Action>(number);
        if (game == nullptr || !meaning_of(game->controls, action).empty()) actions.push_back(action);
    }
    for (int index = 0; game != nullptr && index < game->controls.actions.size(); ++index) {
        actions.push_back(own_action(index));
    }
    if (game == nullptr || game->shell.rewind) actions.push_back(Action::rewind);
    actions.push_back(Action::pause);
    return actions;
}

void rebind(Settings& settings, const GameInfo* game, Slot slot, Code code) {
    if (game == nullptr || own_index(slot.action) < 0) {
        settings.bindings[slot] = code;
        return;
    }
    const NamedAction& action = game->controls.actions[own_index(slot.action)];
    Codes codes = codes_of(settings, *game, slot.layout, action);
    codes[slot.index] = code;
    settings.action_bindings[stored_name(*game, slot.layout, action)] = codes;
}

void reset_layout(Settings& settings, const GameInfo* game, Layout layout) {
    settings.bindings.reset(layout);
    if (game == nullptr) return;
    for (const NamedAction& action : game->controls.actions) {
        settings.action_bindings.erase(stored_name(*game, layout, action));
    }
}

}  // namespace upright::shell

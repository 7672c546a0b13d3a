// The bindings of one game: the cabinet's, with the game's own actions laid over them. Where a function takes a
// pointer to a game, null means that there is none.
#pragma once

#include <upright/play/game.hpp>

#include "shell/settings.hpp"

namespace upright::shell {

/// The keys and buttons as they work in that game.
[[nodiscard]] Bindings bindings_for(const Settings& settings, const GameInfo* game);

/// What the game calls an action. It is empty for one that the game does not use, and for rewind and pause.
[[nodiscard]] std::string_view meaning_of(const Controls& controls, Action action);
/// The actions that do something in that game, in the order in which they are shown.
[[nodiscard]] std::vector<Action> actions_of(const GameInfo* game);

/// A game's own actions are stored for that game, and the others for all games.
void rebind(Settings& settings, const GameInfo* game, Slot slot, Code code);
void reset_layout(Settings& settings, const GameInfo* game, Layout layout);

}  // namespace upright::shell

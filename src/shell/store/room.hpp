// The room that all games' replays share, and how room is made when storage is full. Replays are the only thing of the
// player's that is ever deleted for room, and their scores stay.
#pragma once

#include <span>

#include "shell/store/game_data.hpp"

namespace upright::shell {

/// Deletes the least valued replays until the rest, with the content that they share, fit in the store's room.
void keep_replays_within_budget(Store& store, std::span<GameData* const> games);

/// Stores a file of nothing, if there is room, whose place saves can take once something else has filled storage.
void keep_reserve(Store& store);

struct Freed {
    std::size_t bytes = 0;
    int replays = 0;
};

/// Deletes the reserve, then unused content, and then the least valued replays, until it has freed that many bytes or
/// there are no more.
Freed free_room(Store& store, std::span<GameData* const> games, std::size_t bytes);

}  // namespace upright::shell

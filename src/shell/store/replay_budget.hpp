// The room that all games' replays share. Replays are the only thing that is ever deleted for lack of room, and their
// scores stay.
#pragma once

#include <span>

#include "shell/store/entry.hpp"

namespace upright::shell {

/// Deletes the least valued replays until the rest, with the content that they share, fit in the store's room.
void keep_replays_within_budget(Store& store, std::span<Entry* const> games);

struct Freed {
    std::size_t bytes = 0;
    int replays = 0;
};

/// Deletes unused content, and then the least valued replays, until it has freed that many bytes or there are no more.
Freed delete_replays(Store& store, std::span<Entry* const> games, std::size_t bytes);

}  // namespace upright::shell

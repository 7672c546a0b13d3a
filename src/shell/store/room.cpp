#include "shell/store/room.hpp"

#include <algorithm>

namespace upright::shell {
namespace {

constexpr const char* reserve_file = "reserve/room";
/// More than the save of an hour's play.
constexpr std::size_t reserve_bytes = std::size_t{128} << 10;

std::size_t size_of(Store& store, const std::string& name) {
    std::size_t size = 0;
    store.load(name, [&](File file) { size = file.bytes.size(); });
    return size;
}

std::size_t bytes_used(Store& store, std::span<GameData* const> games) {
    std::size_t used = 0;
    for (GameData* game : games) {
        for (const Record& record : game->history.records()) used += record.has_replay ? record.replay_bytes : 0;
        for (const std::string& hash : game->packer.stored_contents())
            used += size_of(store, game->packer.file_of(hash));
    }
    return used;
}

std::set<std::string> content_in_use(Store& store, const GameData& game) {
    std::set<std::string> used;
    for (const Record& record : game.history.records()) {
        if (record.has_replay) used.insert(record.content);
    }
    for (const Save& save : game.saves.all()) used.insert(save.record.content);
    // While its successor is not stored, an older save is what the next visit will find.
    for (const std::string& name : store.queue().replaced()) {
        if (!name.starts_with(game.saves.folder())) continue;
        store.load(name, [&](File file) { used.insert(Save::decode(file, "").record.content); });
    }
    return used;
}

std::size_t delete_unused_content(Store& store, GameData& game) {
    // There is no telling which content a newer release's files need.
    if (store.has_unread_files()) return 0;
    const std::set<std::string> used = content_in_use(store, game);
    std::size_t freed = 0;
    for (const std::string& hash : game.packer.stored_contents()) {
        const std::string file = game.packer.file_of(hash);
        if (used.contains(hash)) continue;
        if (!store.queue().waits(file)) freed += size_of(store, file);
        store.remove(file);
    }
    return freed;
}

struct Candidate {
    GameData* game;
    Record record;
};

/// The first to go comes first.
std::vector<Candidate> candidates(std::span<GameData* const> games) {
    // By place in the keeping order, from the last; and then by date.
    std::multimap<std::pair<std::int64_t, int>, Candidate> ordered;
    for (GameData* game : games) {
        const auto order = game->history.keeping_order();
        for (const Record& record : game->history.records()) {
            const auto kept = order.find(record.id);
            const auto place = kept == order.end() ? INT32_MAX : static_cast<std::int64_t>(kept->second);
            if (record.has_replay) ordered.insert({{-place, record.date}, {game, record}});
        }
    }
    std::vector<Candidate> all;
    all.reserve(ordered.size());
    for (auto& [key, candidate] : ordered) all.push_back(std::move(candidate));
    return all;
}

/// A replay that is only in memory counts against the budget, but deleting it frees no storage.
Freed delete_some(Store& store, std::span<GameData* const> games, std::size_t bytes, bool stored_only) {
    Freed freed;
    for (GameData* game : games) {
        game->reload();
        freed.bytes += delete_unused_content(store, *game);
    }
    for (const auto& [game, record] : candidates(games)) {
        if (freed.bytes >= bytes) break;
        if (stored_only && store.queue().waits(game->history.replay_file(record))) continue;
        game->history.drop_replay(record.id);
        freed.bytes += record.replay_bytes + delete_unused_content(store, *game);
        ++freed.replays;
    }
    return freed;
}

}  // namespace

void keep_replays_within_budget(Store& store, std::span<GameData* const> games) {
    const std::size_t used = bytes_used(store, games);
    if (used > store.room()) delete_some(store, games, used - store.room(), false);
}

void keep_reserve(Store& store) {
    if (!store.list("reserve/", "").empty()) return;
    const auto give_up = [&store](const WriteResult& result) {
        if (!result.written()) store.remove(reserve_file);
    };
    store.write(reserve_file, std::string(reserve_bytes, ' '), {.done = give_up, .makes_room = false});
}

Freed free_room(Store& store, std::span<GameData* const> games, std::size_t bytes) {
    const std::size_t reserve = store.queue().waits(reserve_file) ? 0 : size_of(store, reserve_file);
    store.remove(reserve_file);
    Freed freed = reserve >= bytes ? Freed() : delete_some(store, games, bytes - reserve, true);
    freed.bytes += reserve;
    return freed;
}

}  // namespace upright::shell

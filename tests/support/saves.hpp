// The saved games among stored files, read as docs/stored-data.md describes them.
#pragma once

#include <upright/cabinet.hpp>
#include <upright/play/timeline.hpp>

#include "shell/storage.hpp"

namespace upright::testing {

/// A save's replay, with any shared content put back.
inline Replay replay_of_save(Storage& storage, std::string_view bytes) {
    const std::size_t line_end = bytes.find('\n');
    const std::string content = Json::parse({"", bytes.substr(0, line_end)})["content"].text();
    Replay replay = decode_replay({"", bytes.substr(line_end + 1)});
    if (content.empty()) return replay;
    const std::string name = "content/" + replay.recipe.game + "/" + content + ".content";
    replay.recipe.content = decode_replay({name, storage.read(name).value()}).recipe.content;
    return replay;
}

/// Each where it was left, in the order of their files, which within one game is oldest first.
inline std::vector<Timeline> saved_games(const Cabinet& cabinet, Storage& storage) {
    std::vector<Timeline> games;
    for (const std::string& name : storage.list("saves/")) {
        // A running program may have saved again since.
        const std::optional<std::string> bytes = storage.read("saves/" + name);
        if (!bytes) continue;
        Replay replay = replay_of_save(storage, *bytes);
        const Cartridge& game = cabinet.game(replay.recipe.game);
        Timeline& timeline = games.emplace_back(game, std::move(replay), name);
        timeline.seek(timeline.length());
    }
    return games;
}

}  // namespace upright::testing

// The saved games among stored files, read as docs/stored-data.md describes them.
#pragma once

#include <upright/cabinet.hpp>
#include <upright/replay/timeline.hpp>

#include <upright/platform/storage.hpp>

namespace upright::testing {

/// A save's replay, with any shared content put back.
inline Replay replay_of_save(Storage& storage, std::string_view bytes) {
    const std::size_t line_end = bytes.find('\n');
    const std::string content = Json::parse({"", bytes.substr(0, line_end)})["content"].text();
    Replay replay = decode_replay({"", bytes.substr(line_end + 1)});
    if (content.empty()) return replay;
    const std::string name = "content/" + replay.config.game + "/" + content + ".content";
    replay.config.content = decode_replay({name, storage.read(name).value()}).config.content;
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
        const Cartridge& game = cabinet.game(replay.config.game);
        Timeline& timeline = games.emplace_back(game, std::move(replay), name);
        timeline.seek(timeline.length());
    }
    return games;
}

}  // namespace upright::testing

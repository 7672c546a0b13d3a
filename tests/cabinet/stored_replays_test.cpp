// Replays that players have stored must play the same for ever. Add fixtures, and never replace one.
#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <upright/import.hpp>

#include "cabinet/every_game.hpp"

namespace upright::testing {
namespace {

constexpr const char* frames_file = SOURCE "/tests/cabinet/frames.json";

/// Plays each replay to its end, which compares all of its checksums. They are given by the names of their files.
std::map<std::string, Match> play_stored_replays() {
    const Cabinet cabinet = whole_cabinet();
    std::map<std::string, Match> endings;
    for (const auto& entry : std::filesystem::directory_iterator(FIXTURES)) {
        if (entry.path().extension() != ".replay") continue;
        const std::string name = entry.path().filename().string();
        Replay replay = decode_replay({name, read_file(entry.path())});
        const Cartridge& game = cabinet.game(replay.config.game);
        Timeline timeline(game, std::move(replay), name);
        timeline.seek(timeline.length());
        endings.emplace(name, timeline.match());
    }
    return endings;
}

// This draws nothing, so new art cannot touch it. If it fails, a rule has changed.
TEST(StoredReplays, EndAsTheyDidWhenTheyWereRecorded) {
    const Json recorded = Json::parse({"endings.json", read_file(FIXTURES "/endings.json")});
    std::set<std::string_view> games;
    const std::map<std::string, Match> endings = play_stored_replays();
    for (const auto& [name, match] : endings) {
        const Json ending = recorded[name];
        EXPECT_EQ(match.ticks(), ending["tick"].integer(0, Match::max_ticks)) << name;
        EXPECT_EQ(match.status(), ending["status"].text()) << name;
        EXPECT_EQ(match.score(), ending["score"].long_integer(0, 1LL << 53)) << name;
        games.insert(match.info().id);
    }
    EXPECT_EQ(endings.size(), recorded.members().size());
    EXPECT_EQ(games.size(), whole_cabinet().cartridges().size()) << "Every game needs a stored replay.";
}

// This shows that every build draws the same pixels. New art changes them, and only this file is then written again.
TEST(StoredReplays, ShowThePinnedLastFrames) {
    std::string frames;
    for (const auto& [name, match] : play_stored_replays()) {
        Canvas canvas(match.info().canvas);
        match.draw(canvas);
        frames += fmt::format("{}\n  \"{}\": \"{:016x}\"", frames.empty() ? "{" : ",", name, canvas.hash());
    }
    frames += "\n}\n";
    if (std::getenv("PIN_FRAMES")) std::ofstream(frames_file) << frames;
    EXPECT_EQ(frames, read_file(frames_file)) << "If the new look is intended, run this test once with PIN_FRAMES=1.";
}

}  // namespace
}  // namespace upright::testing

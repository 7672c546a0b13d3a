// The commands, apart from how they are spelled. Each throws Error for a bad file, and WrongUse for a bad argument.
#pragma once

#include <optional>
#include <string>
#include <upright/cabinet.hpp>
#include <upright/play/match.hpp>
#include <vector>

#include "cli/output.hpp"
#include "cli/wrong_use.hpp"

namespace upright::cli {

/// An empty text means that the option was not given.
struct GameArguments {
    std::string id;
    std::string level;
    std::string assets;
    /// Each as NAME=CHOICE.
    std::vector<std::string> options;
};

struct SimArguments {
    GameArguments game;
    std::uint64_t seed = 1;
    int date = MatchConfig().date;
    /// Each as NAME=VALUE.
    std::vector<std::string> saved;
    /// A replay at whose last checkpoint to begin.
    std::string checkpoint;
    std::string keys;
    bool bot = false;
    bool mash = false;
    std::optional<int> ticks;
    bool trace = false;
    bool check = false;
    std::string record;
    std::string screenshot;
    std::string language = "en";
};

struct ReplayArguments {
    std::string file;
    bool verify = false;
    bool trace = false;
    std::string gif;
    int from = 0;
    int to = Match::max_ticks;
};

struct FileArguments {
    std::string file;
    bool report = false;
    std::string screenshot;
};

[[nodiscard]] const Cartridge& game_named(const Cabinet& cabinet, const std::string& id);
/// The choices, checked against the game, and the level, whose files `outputs` then protects.
[[nodiscard]] MatchConfig config_of(const Cartridge& cartridge, const GameArguments& arguments, Outputs& outputs);

void list(const Cabinet& cabinet, const std::string& game);
/// `started_as` is the program's first argument.
void play(const Cabinet& cabinet, const GameArguments& arguments, const std::string& started_as);
void sim(const Cabinet& cabinet, const SimArguments& arguments);
void replay(const Cabinet& cabinet, const ReplayArguments& arguments);
void open(const Cabinet& cabinet, const std::string& file_or_link);
void use_tool(const Cabinet& cabinet, const ToolCartridge& tool, const FileArguments& arguments);
void view(const Cabinet& cabinet, const FileArguments& arguments);
void new_project(const std::string& folder);

}  // namespace upright::cli

// The program around the games. `run<MyGame>(argc, argv)` is a whole `main`: it gives one game its menus, pause,
// scores, rewind, replays and commands, on the desktop and in the browser. A Cabinet holds several.
#pragma once

#include <upright/editor/tool.hpp>
#include <upright/play/cartridge.hpp>

namespace upright {

struct Cabinet {
    /// The program's name, and that of its data folders.
    std::string_view id;
    /// The window's title.
    std::string_view title;
    std::vector<Cartridge> games;
    /// Games for the launcher's second shelf, beside the tools.
    std::vector<Cartridge> extras;
    std::vector<ToolCartridge> tools;

    /// Games, then extras.
    [[nodiscard]] std::vector<const Cartridge*> cartridges() const;
    /// Throws Error, listing the games, for an unknown id.
    [[nodiscard]] const Cartridge& game(std::string_view game_id) const;
};

/// Runs the command line, or the web page. Gives the exit status.
int run(const Cabinet& cabinet, int argc, char** argv);

template <class G>
int run(int argc, char** argv) {
    Cartridge game = cartridge<G>(program_assets());
    return run({.id = game.info.id, .title = game.info.title, .games = {game}}, argc, argv);
}

}  // namespace upright

// The program around the games. `run<MyGame>(argc, argv)` is a whole `main`: it gives one game its menus, pause,
// scores, rewind, replays and commands, on the desktop and in the browser. A Cabinet holds several.
#pragma once

#include <upright/editor/tool.hpp>
#include <upright/play/cartridge.hpp>

namespace upright {

struct Cabinet {
    /// Names the program and its data folders.
    std::string_view id;
    /// The window's title.
    std::string_view title;
    std::vector<Cartridge> games;
    /// These games stand on the launcher's second shelf, beside the tools.
    std::vector<Cartridge> extras;
    std::vector<ToolCartridge> tools;

    /// Lists the games, and then the extras.
    [[nodiscard]] std::vector<const Cartridge*> cartridges() const;
    /// Finds a game by its id. Throws Error, which lists the games, if there is none.
    [[nodiscard]] const Cartridge& game(std::string_view game_id) const;
};

/// Runs the command line or the web page, and returns the exit status.
int run(const Cabinet& cabinet, int argc, char** argv);

/// Runs a program of one game, with the assets that the build has embedded.
template <class G>
int run(int argc, char** argv) {
    Cartridge game = cartridge<G>(program_assets());
    return run({.id = game.info.id, .title = game.info.title, .games = {game}}, argc, argv);
}

}  // namespace upright

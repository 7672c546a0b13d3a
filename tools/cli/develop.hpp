// The window during development: saved assets are reloaded, and a rebuilt program takes over from the running one.
#pragma once

#include <filesystem>

#include <upright/shell/shell.hpp>

namespace upright::cli {

/// Shows the window. It watches `assets` for the game if that is given, or else the folder that `upright_add_game`
/// has noted beside the program, if there is one. `started_as` is the program's first argument.
void show_and_watch(const Cabinet& cabinet, Launch launch, std::string_view game,
                    const std::filesystem::path& started_as, std::filesystem::path assets = {});

}  // namespace upright::cli

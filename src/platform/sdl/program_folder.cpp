#include "platform/sdl/program_folder.hpp"

#include <SDL.h>

#include <memory>

namespace upright {

std::filesystem::path program_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    if (!folder) return {};
    // SDL ends it with a separator.
    return std::filesystem::path(folder.get()).parent_path();
}

}  // namespace upright

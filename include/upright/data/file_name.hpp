// The parts of a file's path, whichever way its slashes lean. For "songs/title.ogg" they are the folder "songs/", the
// name "title.ogg", the stem "title" and the ending ".ogg".
#pragma once

#include <string_view>

namespace upright {

[[nodiscard]] constexpr std::string_view file_name(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

[[nodiscard]] constexpr std::string_view file_folder(std::string_view path) {
    return path.substr(0, path.size() - file_name(path).size());
}

[[nodiscard]] constexpr std::string_view file_stem(std::string_view path) {
    const std::string_view name = file_name(path);
    return name.substr(0, name.rfind('.'));
}

[[nodiscard]] constexpr std::string_view file_ending(std::string_view path) {
    return file_name(path).substr(file_stem(path).size());
}

}  // namespace upright

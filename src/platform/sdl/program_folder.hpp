#pragma once

#include <filesystem>

namespace upright {

/// The folder that holds the running program, or an empty path if the system does not say.
[[nodiscard]] std::filesystem::path program_folder();

}  // namespace upright

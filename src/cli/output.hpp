// What the commands print and write.
#pragma once

#include <filesystem>
#include <string_view>

namespace upright::cli {

void print_line(std::string_view text);

/// Replaces the file wholly or not at all. Throws Error, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace upright::cli

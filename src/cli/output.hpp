// What the commands print and write.
#pragma once

#include <filesystem>
#include <upright/play/match.hpp>

namespace upright::cli {

void print_line(std::string_view text);
/// One JSON line with the tick, status, score and the game's trace fields.
void print_trace(const Match& match);
/// One JSON line with the tick, status, score and hash.
void print_summary(const Match& match);

/// Replaces the file wholly or not at all. Throws Error, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace upright::cli

// Notices saved files by their times and sizes, which works with every editor and file system.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace upright::cli {

class FileWatch {
public:
    /// Seconds between looks.
    static constexpr double period = 0.1;

    /// Takes these files as they are now for unchanged.
    explicit FileWatch(const std::vector<std::filesystem::path>& files);

    /// Those of `files` that are new or changed, and have stood still since the last call: a file that is half
    /// written, or briefly gone while an editor replaces it, is not reported.
    [[nodiscard]] std::vector<std::filesystem::path> saved(const std::vector<std::filesystem::path>& files);

private:
    using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
    struct Known {
        Stamp reported;
        Stamp latest;
    };

    static Stamp stamp_of(const std::filesystem::path& file);

    std::map<std::filesystem::path, Known> known_;
};

}  // namespace upright::cli

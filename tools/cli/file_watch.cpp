#include "cli/file_watch.hpp"

namespace upright::cli {

namespace fs = std::filesystem;

FileWatch::FileWatch(const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
        const Stamp stamp = stamp_of(file);
        known_[file] = {stamp, stamp};
    }
}

std::vector<fs::path> FileWatch::saved(const std::vector<fs::path>& files) {
    std::vector<fs::path> changed;
    for (const fs::path& file : files) {
        Known& known = known_[file];
        const Stamp stamp = stamp_of(file);
        if (stamp && stamp == known.latest && stamp != known.reported) {
            known.reported = stamp;
            changed.push_back(file);
        }
        known.latest = stamp;
    }
    return changed;
}

FileWatch::Stamp FileWatch::stamp_of(const fs::path& file) {
    std::error_code fault;
    const auto time = fs::last_write_time(file, fault);
    if (fault) return std::nullopt;
    return std::pair(time, fs::file_size(file, fault));
}

}  // namespace upright::cli

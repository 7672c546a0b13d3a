#include "import/sheets/beside.hpp"

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/platform/os/read_file.hpp>

namespace upright {

namespace fs = std::filesystem;

std::vector<fs::path> files_beside(const fs::path& path) {
    const fs::path folder = path.parent_path();
    std::vector<fs::path> files;
    std::error_code fault;
    for (fs::directory_iterator at(folder.empty() ? "." : folder, fault); !fault && at != end(at);
         at.increment(fault)) {
        std::error_code ignored;
        if (at->is_regular_file(ignored)) files.push_back(folder / at->path().filename());
    }
    std::ranges::sort(files);
    return files;
}

std::optional<File> FilesBeside::find(const fs::path& path) {
    fs::path found = path;
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) {
        const std::vector<fs::path> files = files_beside(path);
        const auto folded = [](const fs::path& file) { return lowercase(file.filename().string()); };
        const auto same = std::ranges::find(files, folded(path), folded);
        if (same == files.end()) return std::nullopt;
        found = *same;
    }
    if (!read_.contains(found.string())) read_.emplace(found.string(), read_file(found));
    const auto& [name, bytes] = *read_.find(found.string());
    return File{name, bytes};
}

std::vector<fs::path> FilesBeside::paths() const {
    std::vector<fs::path> paths;
    paths.reserve(read_.size());
    for (const auto& [name, bytes] : read_) paths.emplace_back(name);
    return paths;
}

}  // namespace upright

// The files that a sheet on the disk names.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <upright/data/file.hpp>
#include <vector>

#include "draw/sheets/plan.hpp"

namespace upright {

class FilesBeside {
public:
    /// Reads a file whose name may be in any letter case, as it may in a game. The view lasts as long as this does.
    [[nodiscard]] std::optional<File> find(const std::filesystem::path& path);
    [[nodiscard]] sheets::FindFile finder() {
        return [this](const std::string& path) { return find(path); };
    }
    /// Those that have been found.
    [[nodiscard]] std::vector<std::filesystem::path> paths() const;

private:
    std::map<std::string, std::string> read_;
};

/// The files of the folder that holds `path`, in the order of their names.
[[nodiscard]] std::vector<std::filesystem::path> files_beside(const std::filesystem::path& path);

}  // namespace upright

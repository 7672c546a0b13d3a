// The folder in which a build keeps imported data. A pack holds many files, and an edit must import only what it
// changes.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace upright {

class ImportedFiles {
public:
    /// `table` is a file that changes whenever an asset comes or goes.
    ImportedFiles(std::filesystem::path folder, std::filesystem::path importer, std::filesystem::path table);

    /// Imports an asset unless that has been done, and prints its notes. Gives the file that holds its data, which may
    /// be the asset itself. Adds the other files that it depends on to `sources`.
    std::filesystem::path update(const std::filesystem::path& asset, std::set<std::filesystem::path>& sources);

private:
    std::filesystem::path folder_;
    std::filesystem::path importer_;
    std::filesystem::path table_;
};

/// The paths between separators, without a line end after the last.
[[nodiscard]] std::vector<std::filesystem::path> split_paths(std::string_view text, char separator);
/// Throws Error if the file cannot be written.
void write_whole(const std::filesystem::path& path, std::string_view bytes);

}  // namespace upright

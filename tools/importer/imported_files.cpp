#include "importer/imported_files.hpp"

#include <fmt/core.h>

#include <fstream>
#include <upright/data/bytes.hpp>
#include <upright/error.hpp>
#include <upright/import.hpp>
#include <upright/map/tile_map.hpp>

namespace upright {
namespace {

namespace fs = std::filesystem;

std::string state_of(const fs::path& file) {
    std::error_code ignored;
    return fmt::format("{}:{} ", fs::last_write_time(file, ignored).time_since_epoch().count(),
                       fs::file_size(file, ignored));
}

}  // namespace

std::vector<fs::path> split_paths(std::string_view text, char separator) {
    text = text.substr(0, text.find_last_not_of("\r\n") + 1);
    std::vector<fs::path> paths;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        paths.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return paths;
}

void write_whole(const fs::path& path, std::string_view bytes) {
    std::ofstream out(path, std::ios::binary);
    if (!(out << bytes).flush()) throw Error(path.string() + ": cannot be written");
}

ImportedFiles::ImportedFiles(fs::path folder, fs::path importer, fs::path table)
    : folder_(std::move(folder)), importer_(std::move(importer)), table_(std::move(table)) {
    fs::create_directories(folder_);
}

fs::path ImportedFiles::update(const fs::path& asset, std::set<fs::path>& sources) {
    if (fs::file_size(asset) > max_file_bytes) {
        fmt::print(stderr, "{}: larger than {} MB, so it is kept as it is\n", asset.string(), max_file_bytes >> 20);
        return asset;
    }
    fs::path data = folder_ / fmt::format("{:016x}", hash_bytes(asset.string()));
    // Its first line is the state of all that was read, and the others are the sources. A note is told only once.
    const fs::path record = fs::path(data) += ".record";
    const std::string start = state_of(importer_) + state_of(asset);
    const auto stamp_of = [&](const std::vector<fs::path>& files) {
        std::string stamp = start;
        for (const fs::path& file : files) stamp += state_of(file);
        return stamp;
    };

    const std::string known = fs::exists(record) ? read_file(record) : "";
    const std::size_t line_end = known.find('\n');
    ImportReport report{.sources = split_paths(std::string_view(known).substr(line_end + 1), '\n')};
    if (known.substr(0, line_end) != stamp_of(report.sources)) {
        fs::remove(record);
        fs::remove(data);
        const std::string bytes = import_file(asset, report);
        for (const std::string& note : report.notes) fmt::print(stderr, "{}\n", note);
        if (bytes != read_file(asset)) write_whole(data, bytes);
        // A map names no project, so any new file may be one.
        if (TileMap::recognises(bytes)) report.sources.push_back(table_);
        std::string text = stamp_of(report.sources) + "\n";
        for (const fs::path& source : report.sources) text += source.string() + "\n";
        write_whole(record, text);
    }
    for (const fs::path& source : report.sources) {
        if (fs::exists(source)) sources.insert(source);
    }
    return fs::exists(data) ? data : asset;
}

}  // namespace upright

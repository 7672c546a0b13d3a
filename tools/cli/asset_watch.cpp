#include "cli/asset_watch.hpp"

#include <algorithm>
#include <utility>

namespace upright::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_below(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code fault;
    for (auto at = fs::recursive_directory_iterator(folder, fault); !fault && at != end(at); at.increment(fault)) {
        const std::string name = at->path().filename();
        if (name.starts_with('.')) at.disable_recursion_pending();
        std::error_code ignored;
        if (!name.starts_with('.') && !name.ends_with('~') && at->is_regular_file(ignored)) files.push_back(*at);
    }
    return files;
}

}  // namespace

std::vector<fs::path> AssetWatch::due() {
    const std::vector<fs::path> assets = files_below(folder_);
    std::set<fs::path> watched(assets.begin(), assets.end());
    const std::size_t count = watched.size();
    for (const auto& [map, sources] : sources_) watched.insert(sources.begin(), sources.end());
    const std::vector<fs::path> changes = watch_.saved({watched.begin(), watched.end()});
    if (changes.empty()) return {};

    const std::set<fs::path> saved(changes.begin(), changes.end());
    // A map names no project, so any new file may be one.
    const bool has_new_file = std::exchange(count_, count) != count;
    std::vector<std::pair<std::uintmax_t, fs::path>> by_size;
    for (const fs::path& asset : assets) {
        const auto map = sources_.find(asset);
        const auto is_saved = [&](const fs::path& file) { return saved.contains(file); };
        const bool has_new_source =
            map != sources_.end() && (has_new_file || std::ranges::any_of(map->second, is_saved));
        std::error_code ignored;
        if (is_saved(asset) || has_new_source || failed_.contains(asset))
            by_size.emplace_back(fs::file_size(asset, ignored), asset);
    }
    std::ranges::sort(by_size);
    std::vector<fs::path> paths;
    paths.reserve(by_size.size());
    for (auto& [size, path] : by_size) paths.push_back(std::move(path));
    return paths;
}

void AssetWatch::import_one(const fs::path& path) {
    Saved saved{.path = path};
    try {
        std::string bytes = import_file(path, saved.report);
        saved.asset = {path.lexically_relative(folder_).generic_string(), std::move(bytes)};
    } catch (const std::exception& fault) {
        saved.report.notes.emplace_back(fault.what());
    }
    const std::lock_guard lock(mutex_);
    finished_.push_back(std::move(saved));
}

void AssetWatch::look() {
    if (work_.valid() && work_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    std::vector<fs::path> paths = due();
    if (paths.empty()) return;
    work_ = std::async(std::launch::async, [this, paths = std::move(paths)] {
        for (const fs::path& path : paths) {
            if (!stopping_) import_one(path);
        }
    });
}

std::vector<AssetWatch::Saved> AssetWatch::take() {
    const std::lock_guard lock(mutex_);
    for (const Saved& saved : finished_) {
        if (saved.asset.name.empty()) {
            failed_.insert(saved.path);
            continue;
        }
        failed_.erase(saved.path);
        if (TileMap::recognises(saved.asset.bytes)) sources_[saved.path] = saved.report.sources;
    }
    return std::exchange(finished_, {});
}

}  // namespace upright::cli

// Imports the files of a folder as they are saved. A long recording takes seconds, so it works beside the game.
#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <set>
#include <upright/import.hpp>
#include <upright/play/setup.hpp>

#include "cli/file_watch.hpp"

namespace upright::cli {

class AssetWatch {
public:
    struct Saved {
        /// It has no name if the import failed, and then the last note is the fault.
        OwnedFile asset;
        ImportReport report;
        std::filesystem::path path;
    };

    /// Every file counts as saved at first, so that those saved since the last build are taken up too.
    explicit AssetWatch(const std::filesystem::path& folder)
        : folder_(std::filesystem::absolute(folder).lexically_normal()) {}
    AssetWatch(const AssetWatch&) = delete;
    AssetWatch& operator=(const AssetWatch&) = delete;
    ~AssetWatch() { stopping_ = true; }

    /// Starts to import what has been saved, unless it is still busy. Call it once in each `FileWatch::period`.
    void look();
    /// What has been imported since the last call.
    [[nodiscard]] std::vector<Saved> take();

private:
    [[nodiscard]] std::vector<std::filesystem::path> due();
    void import_one(const std::filesystem::path& path);

    std::filesystem::path folder_;
    FileWatch watch_{{}};
    /// How many files the folder had at the last change.
    std::size_t count_ = 0;
    /// For each map, the other files that it reads. They may lie outside the folder.
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> sources_;
    /// What is wrong with these may be mended in any other file.
    std::set<std::filesystem::path> failed_;

    std::mutex mutex_;
    std::vector<Saved> finished_;
    std::atomic<bool> stopping_ = false;
    /// It is the last member, so that it ends before those that it uses.
    std::future<void> work_;
};

}  // namespace upright::cli

// Stored files on a disk. A thread of its own makes each change, so that a slow disk never holds up a frame.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <thread>

#include "shell/host.hpp"

namespace upright {

class DiskStorage final : public Storage {
public:
    /// In the user's XDG folders.
    explicit DiskStorage(std::string_view program);
    DiskStorage(std::filesystem::path data, std::filesystem::path config);
    /// Waits for the last change.
    ~DiskStorage() override;

    [[nodiscard]] std::optional<std::string> read(std::string_view name) override;
    [[nodiscard]] std::vector<std::string> list(std::string_view folder) override;
    void write(std::string_view name, std::string bytes) override;
    void remove(std::string_view name) override;
    void rename(std::string_view from, std::string_view to) override;
    [[nodiscard]] std::vector<std::string> take_failures() override;
    [[nodiscard]] std::size_t room() const override { return std::size_t{1} << 30; }
    [[nodiscard]] std::string describe(std::string_view name) const override;

private:
    /// With neither bytes nor a new name, a removal.
    struct Change {
        std::string name;
        std::optional<std::string> bytes;
        std::string new_name;
    };

    [[nodiscard]] std::filesystem::path path_of(std::string_view name) const;
    void queue(Change change);
    void work();
    void make(const Change& change);

    std::filesystem::path data_;
    std::filesystem::path config_;
    std::mutex mutex_;
    std::condition_variable woken_;
    /// The first stays until it is made, so that a reader finds it either here or on the disk.
    std::deque<Change> changes_;
    std::vector<std::string> failures_;
    bool closing_ = false;
    /// The worker's own.
    std::optional<std::chrono::steady_clock::time_point> failed_at_;
    std::thread worker_;
};

}  // namespace upright

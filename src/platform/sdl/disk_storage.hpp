// Stored files on a disk. A thread of its own makes each change, so that a slow disk never holds up a frame.
#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <thread>

#include <upright/platform/storage.hpp>

namespace upright {

/// A name that is an absolute path stands for that file, wherever it is.
class DiskStorage final : public Storage {
public:
    /// In the user's XDG folders.
    explicit DiskStorage(std::string_view program);
    DiskStorage(std::filesystem::path data, std::filesystem::path config);
    /// Waits for the last change.
    ~DiskStorage() override;

    [[nodiscard]] std::optional<std::string> read(std::string_view name) override;
    [[nodiscard]] std::vector<std::string> list(std::string_view folder) override;
    void write(std::string_view name, std::string bytes, OnWritten done) override;
    void rename(std::string_view from, std::string_view to, OnWritten done) override;
    void remove(std::string_view name) override;
    [[nodiscard]] std::size_t room() const override { return std::size_t{1} << 30; }
    [[nodiscard]] std::string describe(std::string_view name) const override;

    /// Writes a file as it is made, on the calling thread, which may be any.
    [[nodiscard]] WriteResult write_now(std::string_view name, const std::function<void(std::ostream&)>& write) const;
    /// As `Host::finish_writes`.
    bool finish_writes(bool wait);

private:
    /// With neither bytes nor a new name, a removal.
    struct Change {
        std::string name;
        std::optional<std::string> bytes;
        std::string new_name;
        OnWritten done;
    };

    [[nodiscard]] std::filesystem::path path_of(std::string_view name) const;
    void queue(Change change);
    void work();
    [[nodiscard]] WriteResult make(const Change& change) const;
    [[nodiscard]] WriteResult result_of(std::string_view name, const std::function<void()>& change) const;

    std::filesystem::path data_;
    std::filesystem::path config_;
    std::mutex mutex_;
    std::condition_variable woken_;
    /// The first stays until it is made, so that a reader finds it either here or on the disk.
    std::deque<Change> changes_;
    std::vector<std::pair<OnWritten, WriteResult>> ended_;
    bool closing_ = false;
    std::thread worker_;
};

}  // namespace upright

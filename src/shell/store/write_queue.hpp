// Storage that loses nothing when a write fails. A file stays in memory, where it is read and listed as if it were
// stored, until it really is; and the files that it takes the place of are removed only then.
#pragma once

#include <map>
#include <set>

#include <upright/platform/storage.hpp>

namespace upright::shell {

struct WriteOptions {
    /// These are no longer listed from now on, and are removed once the new file is stored.
    std::vector<std::string> replaces;
    /// Told how the first try has ended. Without it, a failure gets the usual warning.
    OnWritten done;
    /// A file without which this one is useless, and which must therefore be stored first.
    std::string needs;
    /// Whether replays may be deleted for its sake.
    bool makes_room = true;
};

class WriteQueue {
public:
    explicit WriteQueue(Storage& storage) : storage_(storage) {}
    WriteQueue(const WriteQueue&) = delete;
    WriteQueue& operator=(const WriteQueue&) = delete;

    /// Removes what can be spared, to free that many bytes. Gives how many it has freed.
    std::function<std::size_t(std::size_t bytes)> make_room;
    /// For the first failed write that has no `done` of its own, and again only after all files have been stored.
    OnWritten on_failure;

    [[nodiscard]] std::optional<std::string> read(const std::string& name);
    /// The names in `stored`, with those in memory alone and without those that have been replaced.
    [[nodiscard]] std::vector<std::string> listed(const std::string& folder, std::vector<std::string> stored) const;
    void write(const std::string& name, std::string bytes, WriteOptions options);
    /// Also removes whatever it was to replace.
    void remove(const std::string& name);

    /// Acts on the writes that have ended, which may begin others. Gives whether there were any.
    bool settle();
    /// Calls back once no write is under way: with the last failure, if any file is then still not stored.
    void when_settled(OnWritten done) { watchers_.push_back(std::move(done)); }
    /// Tries the failed writes again.
    void retry();

    /// Whether the file is in memory alone, for now.
    [[nodiscard]] bool waits(const std::string& name) const { return unwritten_.contains(name); }
    /// Whether storage has refused it, or a file that it needs.
    [[nodiscard]] bool refused(const std::string& name) const;
    /// The files that are still stored because what replaces them is not.
    [[nodiscard]] std::set<std::string> replaced() const;

private:
    struct Write {
        std::string bytes;
        WriteOptions options;
        /// Of the try that is under way, or 0.
        int attempt = 0;
        bool room_made = false;
        bool reported = false;
    };
    struct Ended {
        std::string name;
        int attempt = 0;
        WriteResult result;
    };

    void attempt(const std::string& name);
    void finish(const Ended& ended);
    void fail(const std::string& name, const WriteResult& result);
    [[nodiscard]] bool storage_has(const std::string& name) const;
    /// Gives up a file that is still in memory, and passes its duties on.
    void hand_over(const std::string& name, WriteOptions& heir);

    Storage& storage_;
    std::map<std::string, Write> unwritten_;
    std::vector<Ended> ended_;
    std::vector<OnWritten> watchers_;
    WriteResult last_failure_;
    bool failure_reported_ = false;
    int attempts_ = 0;
    /// False once deleting replays has been in vain, as on a disk that something else keeps full.
    bool room_helps_ = true;
};

}  // namespace upright::shell

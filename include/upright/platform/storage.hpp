// Where a platform keeps the files that outlast the program.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace upright {

struct WriteResult {
    /// Where a user would look for the file.
    std::string place;
    /// Says why it was not written. It is empty if the write succeeded.
    std::string failure;
    /// It failed for lack of space, so removing other files may help.
    bool out_of_room = false;
    /// It was handed to a browser, which does not say what became of it.
    bool downloaded = false;

    [[nodiscard]] bool written() const { return failure.empty(); }
};

/// This is called on the shell's own thread, either at once or from `Host::finish_writes`.
using OnWritten = std::function<void(const WriteResult&)>;

/// Keeps files that are named like "scores/snake/1a2b.json". Names under "config/" go to the settings folder. Other
/// copies of the program may be using them at the same time.
class Storage {
public:
    virtual ~Storage() = default;

    /// Reads a file, with any earlier writes to it. It gives nothing if there is no such file, and throws Error if the
    /// file cannot be read.
    [[nodiscard]] virtual std::optional<std::string> read(std::string_view name) = 0;
    /// The names of all files at any depth below a folder such as "scores/", sorted, without that folder. Throws Error
    /// if storage cannot be used at all.
    [[nodiscard]] virtual std::vector<std::string> list(std::string_view folder) = 0;

    // These return at once, and take effect in order, each wholly or not at all.
    virtual void write(std::string_view name, std::string bytes, OnWritten done) = 0;
    virtual void rename(std::string_view from, std::string_view to, OnWritten done) = 0;
    virtual void remove(std::string_view name) = 0;

    /// How many bytes the replays of all games together may take.
    [[nodiscard]] virtual std::size_t room() const = 0;
    /// The file's place as a user would look for it.
    [[nodiscard]] virtual std::string describe(std::string_view name) const = 0;
};

}  // namespace upright

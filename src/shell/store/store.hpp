// The rules that all stored files share: each has a version, a damaged one is set aside, one from a later release is
// left alone, and the player is told. docs/stored-data.md describes the files.
#pragma once

#include <functional>
#include <set>
#include <upright/data/json.hpp>

#include <upright/platform/host.hpp>
#include "shell/store/write_queue.hpp"
#include "shell/translator.hpp"
#include "shell/widgets.hpp"

namespace upright::shell {

class Store {
public:
    static constexpr int version = 1;

    /// The host gives names and dates, and `storage` holds the files.
    Store(Host& host, Storage& storage, const Translator& words, Notices& notices);

    /// Gives whether there was such a file and `parse` took it. `parse` throws Error for a damaged file.
    bool load(const std::string& name, const std::function<void(File)>& parse);
    bool load_json(const std::string& name, const std::function<void(const Json&)>& parse);
    /// The names below a folder that have this ending, without the folder and the ending.
    [[nodiscard]] std::vector<std::string> list(const std::string& folder, std::string_view ending);

    /// A file that cannot be written lasts in memory while the program runs, and is tried again now and then.
    /// One that `load` had to leave alone is neither written nor removed.
    void write(const std::string& name, std::string bytes, WriteOptions options = {});
    void remove(const std::string& name);
    /// Tells the player that a file which another one needs is not there.
    void report_missing(const std::string& name);
    void set_aside(const std::string& name, std::string_view cause);

    [[nodiscard]] WriteQueue& queue() { return queue_; }
    /// Whether `load` has met a file that it could not take.
    [[nodiscard]] bool has_unread_files() const { return !untouchable_.empty() || !set_aside_.empty() || has_missed_; }
    [[nodiscard]] std::size_t room() const { return storage_.room(); }
    [[nodiscard]] int today() const { return host_.date(); }
    /// Text for a file's name that no other copy of the program will choose.
    [[nodiscard]] std::string unique_token();
    /// A name for a file that sorts after `newest`, which may be empty: a serial number, and a unique token.
    [[nodiscard]] std::string id_after(std::string_view newest);

    /// Throws Error, or NewerVersion for a file of a later release.
    [[nodiscard]] static Json parse_json(File file);
    /// An object with its version written, still open.
    [[nodiscard]] static JsonWriter begin_json();

private:
    [[nodiscard]] std::string warning_of(const WriteResult& failed) const;
    void leave_alone(const std::string& name, std::string message);

    Host& host_;
    Storage& storage_;
    const Translator& tr;
    Notices& notices_;
    WriteQueue queue_;
    /// With the reason for each.
    std::map<std::string, std::string> untouchable_;
    std::set<std::string> set_aside_;
    bool has_missed_ = false;
};

/// The place and the cause.
[[nodiscard]] std::string failure_text(const Translator& tr, const WriteResult& result);

void write_choices(JsonWriter& out, std::string_view key, const Choices& choices);
[[nodiscard]] Choices read_choices(const Json& object);

}  // namespace upright::shell

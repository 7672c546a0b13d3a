// The rules that all stored files share: each has a version, a damaged one is set aside, one from a later release is
// left alone, and the player is told. docs/stored-data.md describes the files.
#pragma once

#include <functional>
#include <set>
#include <upright/data/json.hpp>

#include "shell/host.hpp"
#include "shell/ui/notices.hpp"
#include "shell/words.hpp"

namespace upright::shell {

class Store {
public:
    static constexpr int version = 1;

    Store(Host& host, const Words& words, Notices& notices) : host_(host), tr(words), notices_(notices) {}

    /// Gives whether there was such a file and `parse` took it. `parse` throws Error for a damaged file.
    bool load(const std::string& name, const std::function<void(File)>& parse);
    bool load_json(const std::string& name, const std::function<void(const Json&)>& parse);
    /// The names in a folder that have this ending, without it.
    [[nodiscard]] std::vector<std::string> list(const std::string& folder, std::string_view ending);

    // These pass over a file that `load` had to leave alone.
    void write(const std::string& name, std::string bytes);
    void remove(const std::string& name);
    void set_aside(const std::string& name, std::string_view cause);

    /// Tells the player, once, that changes are failing.
    void report_failures();
    /// Text for a file's name that no other copy of the program will choose.
    [[nodiscard]] std::string unique_token();

    /// An object with its version written, still open.
    [[nodiscard]] static JsonWriter begin_json();

private:
    void leave_alone(const std::string& name, std::string message);

    Host& host_;
    const Words& tr;
    Notices& notices_;
    std::set<std::string> untouchable_;
    std::set<std::string> set_aside_;
    bool failure_reported_ = false;
};

void write_choices(JsonWriter& out, std::string_view key, const Choices& choices);
[[nodiscard]] Choices read_choices(const Json& object);

}  // namespace upright::shell

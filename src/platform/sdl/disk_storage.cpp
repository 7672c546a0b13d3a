#include "platform/sdl/disk_storage.hpp"

#include <algorithm>
#include <ostream>
#include <set>
#include <upright/platform/os/read_file.hpp>
#include <utility>

#include "platform/os/output_file.hpp"

namespace upright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view config_prefix = "config/";

fs::path home() {
    const char* folder = std::getenv("HOME");
    return folder ? folder : ".";
}

fs::path xdg_folder(const char* variable, const char* usual) {
    const char* folder = std::getenv(variable);
    return folder && folder[0] == '/' ? fs::path(folder) : home() / usual;
}

}  // namespace

DiskStorage::DiskStorage(std::string_view program)
    : DiskStorage(xdg_folder("XDG_DATA_HOME", ".local/share") / program,
                  xdg_folder("XDG_CONFIG_HOME", ".config") / program) {}

DiskStorage::DiskStorage(fs::path data, fs::path config)
    : data_(std::move(data)), config_(std::move(config)), worker_([this] { work(); }) {}

DiskStorage::~DiskStorage() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    woken_.notify_all();
    worker_.join();
}

std::optional<std::string> DiskStorage::read(std::string_view name) {
    {
        const std::lock_guard lock(mutex_);
        const auto newest =
            std::find_if(changes_.rbegin(), changes_.rend(), [&](const Change& change) { return change.name == name; });
        if (newest != changes_.rend()) return newest->bytes;
    }
    std::error_code fault;
    if (fs::status(path_of(name), fault).type() == fs::file_type::not_found) return std::nullopt;
    return read_file(path_of(name));
}

std::vector<std::string> DiskStorage::list(std::string_view folder) {
    const std::lock_guard lock(mutex_);
    std::set<std::string> names;
    std::error_code ignored;
    const fs::path top = path_of(folder);
    for (fs::recursive_directory_iterator at(top, ignored); at != end(at); at.increment(ignored)) {
        const bool hidden = at->path().filename().string().starts_with('.');
        if (!hidden && at->is_regular_file(ignored)) names.insert(at->path().lexically_relative(top).generic_string());
    }
    for (const Change& change : changes_) {
        if (!change.name.starts_with(folder)) continue;
        const std::string name = change.name.substr(folder.size());
        if (change.bytes) {
            names.insert(name);
        } else {
            names.erase(name);
        }
    }
    return {names.begin(), names.end()};
}

void DiskStorage::write(std::string_view name, std::string bytes, OnWritten done) {
    queue({.name = std::string(name), .bytes = std::move(bytes), .done = std::move(done)});
}

void DiskStorage::rename(std::string_view from, std::string_view to, OnWritten done) {
    queue({.name = std::string(from), .new_name = std::string(to), .done = std::move(done)});
}

void DiskStorage::remove(std::string_view name) { queue({.name = std::string(name)}); }

bool DiskStorage::finish_writes(bool wait) {
    std::unique_lock lock(mutex_);
    if (wait) woken_.wait(lock, [this] { return changes_.empty(); });
    const auto ended = std::exchange(ended_, {});
    lock.unlock();
    for (const auto& [done, result] : ended) done(result);
    lock.lock();
    return !changes_.empty() || !ended_.empty();
}

std::string DiskStorage::describe(std::string_view name) const {
    const fs::path path = path_of(name);
    const fs::path from_home = path.lexically_relative(home());
    return from_home.empty() || *from_home.begin() == ".." ? path : "~" / from_home;
}

fs::path DiskStorage::path_of(std::string_view name) const {
    return name.starts_with(config_prefix) ? config_ / name.substr(config_prefix.size()) : data_ / name;
}

void DiskStorage::queue(Change change) {
    const std::lock_guard lock(mutex_);
    changes_.push_back(std::move(change));
    woken_.notify_all();
}

void DiskStorage::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        woken_.wait(lock, [this] { return closing_ || !changes_.empty(); });
        if (changes_.empty()) return;
        Change& change = changes_.front();
        lock.unlock();
        WriteResult result = make(change);
        lock.lock();
        if (change.done) ended_.emplace_back(std::move(change.done), std::move(result));
        changes_.pop_front();
        woken_.notify_all();
    }
}

WriteResult DiskStorage::make(const Change& change) const {
    if (change.bytes) return write_now(change.name, [&](std::ostream& out) { out << *change.bytes; });
    const fs::path path = path_of(change.name);
    if (change.new_name.empty()) return result_of(change.name, [&] { fs::remove(path); });
    return result_of(change.new_name, [&] {
        const fs::path new_path = path_of(change.new_name);
        fs::create_directories(new_path.parent_path());
        std::error_code fault;
        fs::rename(path, new_path, fault);
        if (!fault) return;
        // The settings may be on another disk.
        fs::copy_file(path, new_path);
        fs::remove(path);
    });
}

WriteResult DiskStorage::write_now(std::string_view name, const std::function<void(std::ostream&)>& write) const {
    return result_of(name, [&] {
        fs::create_directories(path_of(name).parent_path());
        OutputFile file(path_of(name));
        file.stream(write);
        file.finish();
        file.commit();
    });
}

WriteResult DiskStorage::result_of(std::string_view name, const std::function<void()>& change) const {
    WriteResult result{.place = describe(name)};
    const auto fail = [&](std::error_code cause) {
        result.failure = cause.message();
        result.out_of_room = cause.value() == ENOSPC || cause.value() == EDQUOT;
    };
    try {
        change();
    } catch (const std::system_error& error) {
        fail(error.code());
    } catch (const WriteError& error) {
        fail(error.cause);
    } catch (const Error& error) {
        result.failure = error.what();
    }
    return result;
}

}  // namespace upright

#include "platform/sdl/disk_storage.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <set>
#include <upright/import.hpp>

namespace upright {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::string_view config_prefix = "config/";
constexpr std::string_view draft_prefix = ".draft-";

fs::path home() {
    const char* folder = std::getenv("HOME");
    return folder ? folder : ".";
}

fs::path xdg_folder(const char* variable, const char* usual) {
    const char* folder = std::getenv(variable);
    return folder && folder[0] == '/' ? fs::path(folder) : home() / usual;
}

void require(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

/// Left by a program that was killed as it wrote.
void remove_old_drafts(const fs::path& folder) {
    std::error_code ignored;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, ignored)) {
        if (!file.path().filename().string().starts_with(draft_prefix)) continue;
        if (file.last_write_time(ignored) < fs::file_time_type::clock::now() - 1h) fs::remove(file, ignored);
    }
}

/// Until its folder is synced, a new name could be lost with the power while a later removal is not.
void sync_folder(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

void write_durably(const fs::path& path, const std::string& bytes) {
    const fs::path folder = path.parent_path();
    fs::create_directories(folder);
    remove_old_drafts(folder);
    std::string draft = folder / fmt::format("{}XXXXXX", draft_prefix);
    const int descriptor = mkstemp(draft.data());
    require(descriptor >= 0);
    try {
        const std::unique_ptr<std::FILE, decltype(&std::fclose)> file(fdopen(descriptor, "wb"), std::fclose);
        require(file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
        require(std::fflush(file.get()) == 0 && fsync(descriptor) == 0);
        fs::rename(draft, path);
    } catch (const std::system_error&) {
        std::remove(draft.c_str());
        throw;
    }
    sync_folder(folder);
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
    woken_.notify_one();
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
    for (const fs::directory_entry& file : fs::directory_iterator(path_of(folder), ignored)) {
        const std::string name = file.path().filename();
        if (name[0] != '.' && file.is_regular_file(ignored)) names.insert(name);
    }
    for (const Change& change : changes_) {
        if (!change.name.starts_with(folder) || change.name.find('/', folder.size()) != std::string::npos) continue;
        const std::string name = change.name.substr(folder.size());
        if (change.bytes) {
            names.insert(name);
        } else {
            names.erase(name);
        }
    }
    return {names.begin(), names.end()};
}

void DiskStorage::write(std::string_view name, std::string bytes) { queue({std::string(name), std::move(bytes)}); }

void DiskStorage::remove(std::string_view name) { queue({std::string(name)}); }

void DiskStorage::rename(std::string_view from, std::string_view to) {
    queue({.name = std::string(from), .new_name = std::string(to)});
}

std::vector<std::string> DiskStorage::take_failures() {
    const std::lock_guard lock(mutex_);
    return std::exchange(failures_, {});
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
    woken_.notify_one();
}

void DiskStorage::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        woken_.wait(lock, [this] { return closing_ || !changes_.empty(); });
        if (changes_.empty()) return;
        const Change& change = changes_.front();
        lock.unlock();
        try {
            make(change);
            lock.lock();
        } catch (const std::system_error& error) {
            failed_at_ = std::chrono::steady_clock::now();
            lock.lock();
            failures_.push_back(fmt::format("{}: {}", describe(change.name), error.code().message()));
        }
        changes_.pop_front();
    }
}

void DiskStorage::make(const Change& change) {
    const fs::path path = path_of(change.name);
    if (change.bytes) {
        write_durably(path, *change.bytes);
        // One small file that fits says nothing of the others that were sent with it.
        if (failed_at_ && std::chrono::steady_clock::now() > *failed_at_ + 1s) failed_at_.reset();
    } else if (!change.new_name.empty()) {
        fs::create_directories(path_of(change.new_name).parent_path());
        std::error_code fault;
        fs::rename(path, path_of(change.new_name), fault);
        if (!fault) return;
        // The settings may be on another disk.
        fs::copy_file(path, path_of(change.new_name));
        fs::remove(path);
    } else if (!failed_at_) {
        fs::remove(path);
    }
}

}  // namespace upright

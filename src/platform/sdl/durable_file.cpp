#include "platform/sdl/durable_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <fstream>
#include <random>

namespace upright {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::string_view draft_prefix = ".upright-draft-";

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

bool sync(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool synced = fsync(descriptor) == 0;
    return close(descriptor) == 0 && synced;
}

}  // namespace

void write_durably(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    const fs::path folder = target.parent_path();
    const fs::file_status old = fs::status(target);
    // Renaming over a file would get round its being read-only.
    if (exists(old)) require(access(target.c_str(), W_OK) == 0);
    remove_old_drafts(folder);
    const fs::path draft = folder / fmt::format("{}{}-{:x}", draft_prefix, getpid(), std::random_device()());
    std::ofstream out(draft, std::ios::binary);
    require(out.is_open());
    try {
        try {
            write(out);
        } catch (...) {
            // The system's own reason says more than the writer can.
            require(out.good());
            throw;
        }
        out.close();
        require(out.good() && sync(draft));
        if (exists(old)) fs::permissions(draft, old.permissions());
        fs::rename(draft, target);
    } catch (...) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw;
    }
    // Until its folder is synced, the new name could be lost with the power while a later removal is not.
    sync(folder);
}

}  // namespace upright

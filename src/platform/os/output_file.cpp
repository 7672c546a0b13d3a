#include "platform/os/output_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <ostream>
#include <random>
#include <utility>

namespace upright {
namespace {

namespace fs = std::filesystem;

constexpr int most_links = 40;
constexpr mode_t usual_mode = 0666;
constexpr const char* open_files = "/proc/self/fd";

std::optional<int> descriptor_named(const fs::path& path) {
    std::error_code ignored;
    const fs::path folder = path.parent_path();
    if (folder != "/dev/fd" && !fs::equivalent(folder, open_files, ignored)) return std::nullopt;
    const std::string digits = path.filename().string();
    int number = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return fault == std::errc() && *end == '\0' ? std::optional(number) : std::nullopt;
}

fs::path draft_beside(fs::path path) {
    return path.replace_filename(fmt::format(".upright-{:x}", std::random_device()()));
}

/// Until its folder is synced, a new name could be lost with the power while a later removal is not.
void sync_folder(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

/// Passes a stream's bytes on to a file in pieces. A fault is kept for later, since C libraries write to the stream
/// too.
class FileBuffer final : public std::streambuf {
public:
    explicit FileBuffer(OutputFile& file) : file_(file), piece_(1 << 16, '\0') { rewind(); }

    void throw_any_fault() const {
        if (fault_) std::rethrow_exception(fault_);
    }

private:
    void rewind() { setp(piece_.data(), piece_.data() + piece_.size()); }

    int sync() override {
        try {
            if (!fault_) file_.write({pbase(), pptr()});
        } catch (const Error&) {
            fault_ = std::current_exception();
        }
        rewind();
        return fault_ ? -1 : 0;
    }

    int_type overflow(int_type byte) override {
        if (sync() != 0) return traits_type::eof();
        return byte == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(byte));
    }

    OutputFile& file_;
    std::string piece_;
    std::exception_ptr fault_;
};

}  // namespace

WriteError::WriteError(const fs::path& name, std::error_code cause)
    : Error(fmt::format("{}: cannot be written: {}", name.string(), cause.message())), cause(cause) {}

Destination Destination::of(const fs::path& name) {
    std::error_code fault;
    fs::path path = fs::absolute(name, fault);
    for (int links = 0; links < most_links; ++links) {
        if (const fs::path folder = fs::canonical(path.parent_path(), fault); !fault) path = folder / path.filename();
        if (const std::optional<int> descriptor = descriptor_named(path)) return {path, descriptor};
        const fs::path target = fs::read_symlink(path, fault);
        if (fault) break;
        path = path.parent_path() / target;
    }
    return {path};
}

OutputFile::OutputFile(fs::path name) : name_(std::move(name)), destination_(Destination::of(name_)) {
    if (destination_.descriptor) {
        // Writing nothing fails too, if it is closed or open only for reading.
        check(::write(*destination_.descriptor, "", 0));
        // Opening it by name would start a file over that the shell has opened for appending.
        check(descriptor_ = dup(*destination_.descriptor));
        return;
    }
    struct stat old {};
    const bool exists = stat(name_.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) check(-1);
    if (exists) check(access(name_.c_str(), W_OK));
    // A pipe is opened only when there is something to send, since opening it waits for its reader.
    if (exists && !S_ISREG(old.st_mode)) return;
    replaces_ = true;
    open_draft();
    // Some file systems have no modes.
    if (exists) static_cast<void>(fchmod(descriptor_, old.st_mode & 0777));
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) close(descriptor_);
    if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::open_draft() {
#ifdef O_TMPFILE
    // With no name, nothing is left behind if the program is killed.
    if (access(open_files, X_OK) == 0) {
        descriptor_ = open(destination_.path.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, usual_mode);
        if (descriptor_ >= 0) return;
    }
#endif
    const fs::path draft = draft_beside(destination_.path);
    check(descriptor_ = open(draft.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, usual_mode));
    draft_ = draft;
}

void OutputFile::write(std::string_view bytes) {
    if (descriptor_ < 0) check(descriptor_ = open(name_.c_str(), O_WRONLY | O_CLOEXEC));
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR) continue;
        check(written);
        bytes.remove_prefix(written);
    }
}

void OutputFile::stream(const std::function<void(std::ostream&)>& produce) {
    FileBuffer buffer(*this);
    std::ostream out(&buffer);
    try {
        produce(out);
    } catch (const Error&) {
        buffer.throw_any_fault();
        throw;
    }
    out.flush();
    buffer.throw_any_fault();
}

void OutputFile::finish() {
    if (replaces_) {
        check(fsync(descriptor_));
        return;
    }
    if (descriptor_ >= 0) check(close(std::exchange(descriptor_, -1)));
}

void OutputFile::commit() {
    if (!replaces_) return;
    if (draft_.empty()) {
        const fs::path draft = draft_beside(destination_.path);
        const std::string nameless = fmt::format("{}/{}", open_files, descriptor_);
        check(linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW));
        draft_ = draft;
    }
    check(rename(draft_.c_str(), destination_.path.c_str()));
    draft_.clear();
    sync_folder(destination_.path.parent_path());
}

void OutputFile::check(std::int64_t result) const {
    if (result < 0) throw WriteError(name_, {errno, std::generic_category()});
}

}  // namespace upright

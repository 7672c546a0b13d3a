#include "cli/output.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <upright/import.hpp>

#include "cli/wrong_use.hpp"

namespace upright::cli {
namespace {

namespace fs = std::filesystem;

struct Format {
    std::string_view name;
    std::string_view signature;
};
/// In the order of FileKind.
constexpr std::array<Format, 3> formats{
    {{"a PNG file", "\x89PNG\r\n\x1a\n"}, {"a GIF", "GIF8"}, {"a replay", "UPRIGHT REPLAY\n"}}};

/// Through any links. `fs::equivalent` will not compare pipes.
bool is_same_file(const fs::path& a, const fs::path& b) {
    struct stat first {};
    struct stat second {};
    if (stat(a.c_str(), &first) != 0 || stat(b.c_str(), &second) != 0) {
        return Destination::of(a).path == Destination::of(b).path;
    }
    // Any number of outputs may go to /dev/null.
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino && !S_ISCHR(first.st_mode);
}

/// Whether writing there would lose nothing but an older file of this format.
bool may_take(const fs::path& path, const Format& format) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (!exists(status) || is_fifo(status) || is_character_file(status)) return true;
    if (!is_regular_file(status)) return false;
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw Error(fmt::format("{}: cannot be read: {}", path.string(), std::generic_category().message(errno)));
    std::string start(format.signature.size(), '\0');
    file.read(start.data(), std::ssize(start));
    return file.gcount() == 0 || start == format.signature;
}

}  // namespace

OwnedFile Outputs::read_input(const std::string& input) {
    std::vector<fs::path> sources;
    OwnedFile file{input, import_file(input, &sources)};
    protect(input);
    for (fs::path& source : sources) protect(std::move(source));
    return file;
}

OutputFile* Outputs::claim(std::string_view option, const std::string& path, FileKind kind) {
    if (path.empty()) return nullptr;
    const auto refuse = [&](std::string_view cause) {
        throw WrongUse(fmt::format("{} {}: {}. Nothing was written", option, path, cause));
    };
    for (const fs::path& input : inputs_) {
        if (is_same_file(path, input))
            refuse(fmt::format("would overwrite {}, which this command reads", input.string()));
    }
    for (const Claim& other : claims_) {
        if (is_same_file(path, other.path)) refuse(fmt::format("{} writes to the same file", other.option));
    }
    const Format& format = formats[static_cast<int>(kind)];
    // What is open already is written to, and not replaced.
    const bool is_open = Destination::of(path).descriptor.has_value();
    if (!is_open && !may_take(path, format)) refuse(fmt::format("exists already, and is not {}", format.name));

    // Text among its bytes would spoil it.
    if (is_same_file(path, fmt::format("/dev/fd/{}", STDOUT_FILENO))) console_ = stderr;
    claims_.push_back({std::string(option), path});
    return &files_.emplace_back(path);
}

void Outputs::print(std::string_view text) const { fmt::print(console_, "{}", text); }

void Outputs::print_line(std::string_view text) const { fmt::print(console_, "{}\n", text); }

void Outputs::commit() {
    flush_printed();
    for (OutputFile& file : files_) file.finish();
    for (OutputFile& file : files_) file.commit();
}

void print_line(std::string_view text) { fmt::print("{}\n", text); }

void print_notes(std::span<const std::string> notes) {
    for (const std::string& note : notes) fmt::print(stderr, "{}\n", note);
}

void flush_printed() {
    if (std::fflush(stdout) != 0) throw Error("cannot write the output: " + std::generic_category().message(errno));
}

}  // namespace upright::cli

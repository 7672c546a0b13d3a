#include "shell/store/backup_file.hpp"

#include <algorithm>

#include "replay/sealed_file.hpp"

namespace upright::shell {
namespace {

constexpr SealedFormat backup_format{"backup", "UPRIGHT BACKUP\n", 1, Backup::max_bytes};
constexpr int most_files = 100'000;
constexpr std::size_t longest_name = 250;

/// A name becomes a path, so it must not lead out of its folder.
bool is_safe_name(std::string_view name) {
    const auto is_forbidden = [](unsigned char c) { return c < ' ' || c == 0x7f || c == '\\'; };
    const std::string path = "/" + std::string(name) + "/";
    return name.size() <= longest_name && path.find("/.") == std::string::npos &&
           path.find("//") == std::string::npos && std::none_of(name.begin(), name.end(), is_forbidden);
}

std::string read_name(ByteReader& in) {
    const std::string_view name = in.text();
    if (!is_safe_name(name)) in.fail("a name is not valid");
    return std::string(name);
}

}  // namespace

bool Backup::recognises(std::string_view bytes) { return bytes.starts_with(backup_format.signature); }

Backup Backup::decode(File file) {
    ByteReader in = open_sealed(backup_format, file).in;
    Backup backup;
    backup.cabinet = read_name(in);
    for (int left = in.count(most_files); left > 0; --left) {
        std::string name = read_name(in);
        backup.files.emplace(std::move(name), in.text());
    }
    return backup;
}

std::string Backup::encode() const {
    ByteWriter body;
    body.text(cabinet);
    // A stray file with a name that could not be read back must not spoil the rest.
    const auto safe = [](const auto& file) { return is_safe_name(file.first); };
    body.count(std::ranges::count_if(files, safe));
    for (const auto& file : files) {
        if (!safe(file)) continue;
        body.text(file.first);
        body.text(file.second);
    }
    return seal(backup_format, body.bytes());
}

std::optional<std::string> Backup::read(std::string_view name) {
    const auto found = files.find(name);
    return found == files.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Backup::list(std::string_view folder) {
    std::vector<std::string> names;
    for (auto file = files.lower_bound(folder); file != files.end() && file->first.starts_with(folder); ++file) {
        names.push_back(file->first.substr(folder.size()));
    }
    return names;
}

}  // namespace upright::shell

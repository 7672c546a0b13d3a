// A backup: a cabinet's stored files, in one file. docs/stored-data.md gives the format.
#pragma once

#include <map>
#include <upright/data/file.hpp>

#include <upright/platform/storage.hpp>

namespace upright::shell {

/// It is a Storage that cannot be changed, so that it is read, and migrated, by the code that reads the real one.
class Backup final : public Storage {
public:
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;
    static constexpr std::string_view ending = ".backup";

    std::string cabinet;
    std::map<std::string, std::string, std::less<>> files;

    [[nodiscard]] static bool recognises(std::string_view bytes);
    /// Throws Error for a file that is cut, altered or past the limit, and NewerVersion for a later format.
    [[nodiscard]] static Backup decode(File file);
    [[nodiscard]] std::string encode() const;

    [[nodiscard]] std::optional<std::string> read(std::string_view name) override;
    [[nodiscard]] std::vector<std::string> list(std::string_view folder) override;
    void write(std::string_view /*name*/, std::string /*bytes*/, OnWritten /*done*/) override {}
    void rename(std::string_view /*from*/, std::string_view /*to*/, OnWritten /*done*/) override {}
    void remove(std::string_view /*name*/) override {}
    [[nodiscard]] std::size_t room() const override { return max_bytes; }
    [[nodiscard]] std::string describe(std::string_view name) const override { return std::string(name); }
};

}  // namespace upright::shell

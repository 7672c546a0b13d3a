// What a command prints and writes. It names its inputs, claims its outputs, does its work, and then commits:
//
//     Outputs outputs;
//     outputs.protect(keys);
//     OutputFile* record = outputs.claim("--record", path, FileKind::replay);
//     if (record) record->write(play(keys));
//     outputs.commit();
#pragma once

#include <cstdio>
#include <list>
#include <string>
#include <upright/play/setup.hpp>
#include <vector>

#include "platform/os/output_file.hpp"

namespace upright::cli {

/// Known by their first bytes.
enum class FileKind : std::uint8_t { png, gif, replay };

class Outputs {
public:
    /// Names a file that the command reads.
    void protect(std::filesystem::path input) { inputs_.push_back(std::move(input)); }
    /// Reads a file as `import_file` does, and protects it with all the files that it names.
    [[nodiscard]] OwnedFile read_input(const std::string& input);

    /// Null for an empty path. Throws WrongUse for an input, another output, or an existing file of another kind, and
    /// Error for a file that cannot be written.
    [[nodiscard]] OutputFile* claim(std::string_view option, const std::string& path, FileKind kind);

    /// To the standard output, or to the standard error if a file is being sent there.
    void print(std::string_view text) const;
    void print_line(std::string_view text) const;

    /// Until this is called, no file has been replaced.
    void commit();

private:
    struct Claim {
        std::string option;
        std::filesystem::path path;
    };

    std::vector<std::filesystem::path> inputs_;
    std::vector<Claim> claims_;
    std::list<OutputFile> files_;
    std::FILE* console_ = stdout;
};

/// For a command that has no output files.
void print_line(std::string_view text);
/// Prints messages that do not stop the command, a line each, on the standard error.
void print_notes(std::span<const std::string> notes);
/// Throws Error if something that was printed is lost.
void flush_printed();

}  // namespace upright::cli

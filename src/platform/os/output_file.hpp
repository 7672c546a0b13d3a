// One file that the program writes. A plain file is replaced wholly or not at all, even if the power fails, and also
// through a link. A pipe, a device or a name such as /dev/stdout gets the bytes as they come.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <system_error>
#include <upright/error.hpp>

namespace upright {

/// Where a name leads.
struct Destination {
    /// With every link followed, even to a file that is not there yet.
    std::filesystem::path path;
    /// For the name of a file that this program has open, such as /dev/stdout.
    std::optional<int> descriptor;

    [[nodiscard]] static Destination of(const std::filesystem::path& name);
};

/// Its message names the file and the cause.
class WriteError : public Error {
public:
    WriteError(const std::filesystem::path& name, std::error_code cause);

    std::error_code cause;
};

/// Every member throws WriteError.
class OutputFile {
public:
    /// Finds out at once whether it can be written, but changes nothing.
    explicit OutputFile(std::filesystem::path name);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    /// For contents that are too large to hold.
    void stream(const std::function<void(std::ostream&)>& produce);
    /// Waits until the disk has it all, which is when a full one may first say so.
    void finish();
    /// Puts the finished draft in the file's place.
    void commit();

private:
    void open_draft();
    /// Throws for `errno` if a call to the system gave -1.
    void check(std::int64_t result) const;

    std::filesystem::path name_;
    Destination destination_;
    bool replaces_ = false;
    int descriptor_ = -1;
    /// Empty for as long as the draft has no name.
    std::filesystem::path draft_;
};

}  // namespace upright

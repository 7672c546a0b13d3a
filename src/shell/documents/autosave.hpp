// Keeps one document of one window in its tool's folder.
#pragma once

#include "shell/documents/folder.hpp"

namespace upright::shell {

class Autosave {
public:
    /// Nothing is written yet. `bytes` may be newer than what the stored file holds.
    Autosave(const DocumentFolder& folder, StoredDocument stored, std::string_view bytes, std::optional<Origin> origin);

    [[nodiscard]] const StoredDocument& stored() const { return stored_; }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] const std::optional<Origin>& origin() const { return origin_; }
    /// Whether the user's own file lacks some of its changes.
    [[nodiscard]] bool ahead_of_origin() const { return origin_ && origin_->hash != hash_; }

    /// Stores it again, first in the list.
    void write(OnWritten done = {});
    /// The same for what the user has changed or saved.
    void change(std::string_view bytes, OnWritten done = {});
    /// Notes what the user's own file now holds.
    void note_origin_written(std::uint64_t hash);
    /// The next write removes that one's file.
    void take_place_of(const Autosave& other);
    /// Puts this window's work back, if another window has replaced or deleted it.
    void maintain() const;

private:
    const DocumentFolder* folder_;
    StoredDocument stored_;
    std::string bytes_;
    std::uint64_t hash_;
    std::optional<Origin> origin_;
    /// The file that the next write removes, and the hash of what it held when this window last saw it.
    std::string old_file_;
    std::uint64_t old_hash_ = 0;
    bool written_ = false;
};

}  // namespace upright::shell

#include "shell/documents/autosave.hpp"

#include <upright/data/bytes.hpp>

namespace upright::shell {

Autosave::Autosave(const DocumentFolder& folder, StoredDocument stored, std::string_view bytes,
                   std::optional<Origin> origin)
    : folder_(&folder),
      stored_(std::move(stored)),
      bytes_(bytes),
      hash_(hash_bytes(bytes)),
      origin_(std::move(origin)),
      old_file_(stored_.file),
      old_hash_(folder.hash_of(old_file_)) {}

void Autosave::write(OnWritten done) {
    // If another program, such as Tiled, has changed the old file, that stays as a document of its own.
    if (folder_->hash_of(old_file_) != old_hash_) old_file_.clear();
    folder_->name_next_version(stored_, bytes_);
    folder_->write(stored_.file, bytes_, origin_, std::exchange(old_file_, stored_.file), std::move(done));
    old_hash_ = hash_;
    written_ = true;
}

void Autosave::change(std::string_view bytes, OnWritten done) {
    if (bytes != bytes_) {
        bytes_ = bytes;
        hash_ = hash_bytes(bytes);
        stored_.date = 0;
    }
    stored_.untouched = false;
    write(std::move(done));
}

void Autosave::note_origin_written(std::uint64_t hash) {
    if (origin_) origin_->hash = hash;
    write();
}

void Autosave::take_place_of(const Autosave& other) {
    old_file_ = other.old_file_;
    old_hash_ = other.old_hash_;
}

void Autosave::maintain() const {
    // Under its old name, so that it does not pass for the latest work.
    if (written_ && !folder_->has(stored_.file)) folder_->write(stored_.file, bytes_, origin_, "", {});
}

}  // namespace upright::shell
